//go:build !purego

package kernel

// eachVersion runs a check with each set of kernels that the processor has.
func eachVersion(check func(version string)) {
	avx2, avx512 := hasAVX2, hasAVX512
	defer func() { hasAVX2, hasAVX512 = avx2, avx512 }()
	if avx512 {
		check("AVX-512")
	}
	hasAVX512 = false
	if avx2 {
		check("AVX2")
	}
	hasAVX2 = false
	check("portable")
}
