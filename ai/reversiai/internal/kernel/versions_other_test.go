//go:build !amd64 || purego

package kernel

func eachVersion(check func(version string)) { check("portable") }
