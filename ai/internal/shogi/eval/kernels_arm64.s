// Code generated from kernels_arm64.neon by ai/internal/neon. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

// ROWS combines the sum in V0 to V3 with the row of each of R3 features at R2.
// R1 points at the rows.
#define ROWS(combine, next, done) \
	CBZ R3, done \
next: \
	MOVHU.P 2(R2), R4 \
	ADD R4<<6, R1, R4 \
	VLD1 (R4), [V4.H8, V5.H8, V6.H8, V7.H8] \
	combine V4.H8, V0.H8, V0.H8 \
	combine V5.H8, V1.H8, V1.H8 \
	combine V6.H8, V2.H8, V2.H8 \
	combine V7.H8, V3.H8, V3.H8 \
	SUBS $1, R3 \
	BNE next \
done:

// func accumulateNEON(sum, start, rows *Row, added, removed []Feature)
TEXT ·accumulateNEON(SB), NOSPLIT, $0-72
	MOVD start+8(FP), R0
	MOVD rows+16(FP), R1
	VLD1 (R0), [V0.H8, V1.H8, V2.H8, V3.H8]
	MOVD added_base+24(FP), R2
	MOVD added_len+32(FP), R3
	ROWS(VADD, add, added)
	MOVD removed_base+48(FP), R2
	MOVD removed_len+56(FP), R3
	ROWS(VSUB, remove, removed)
	MOVD sum+0(FP), R0
	VST1 [V0.H8, V1.H8, V2.H8, V3.H8], (R0)
	RET

// func judgeNEON(start, rows *Row, added []Feature, output *Row) int32
TEXT ·judgeNEON(SB), NOSPLIT, $0-52
	MOVD start+0(FP), R0
	MOVD rows+8(FP), R1
	VLD1 (R0), [V0.H8, V1.H8, V2.H8, V3.H8]
	MOVD added_base+16(FP), R2
	MOVD added_len+24(FP), R3
	ROWS(VADD, add, added)
	VMOV V0.H[0], R5
	SXTH R5, R5
	MOVD output+40(FP), R0
	VLD1 (R0), [V4.H8, V5.H8, V6.H8, V7.H8]
	MOVD $2047, R0
	VDUP R0, V17.H8
	VEOR V16.B16, V16.B16, V16.B16
	VEOR V18.B16, V18.B16, V18.B16
	VEOR V19.B16, V19.B16, V19.B16

	// Each neuron n is clipped. The high half of 2 × 8n × 16n is then n² >> 8.
	WORD $0x4e706400 // VSMAX V16.H8, V0.H8, V0.H8
	WORD $0x4e716c00 // VSMIN V17.H8, V0.H8, V0.H8
	VSHL $3, V0.H8, V20.H8
	VSHL $4, V0.H8, V0.H8
	WORD $0x4e74b400 // VSQDMULH V20.H8, V0.H8, V0.H8
	WORD $0x0e648012 // VSMLAL V4.H4, V0.H4, V18.S4
	WORD $0x4e648013 // VSMLAL2 V4.H8, V0.H8, V19.S4

	WORD $0x4e706421 // VSMAX V16.H8, V1.H8, V1.H8
	WORD $0x4e716c21 // VSMIN V17.H8, V1.H8, V1.H8
	VSHL $3, V1.H8, V20.H8
	VSHL $4, V1.H8, V1.H8
	WORD $0x4e74b421 // VSQDMULH V20.H8, V1.H8, V1.H8
	WORD $0x0e658032 // VSMLAL V5.H4, V1.H4, V18.S4
	WORD $0x4e658033 // VSMLAL2 V5.H8, V1.H8, V19.S4

	WORD $0x4e706442 // VSMAX V16.H8, V2.H8, V2.H8
	WORD $0x4e716c42 // VSMIN V17.H8, V2.H8, V2.H8
	VSHL $3, V2.H8, V20.H8
	VSHL $4, V2.H8, V2.H8
	WORD $0x4e74b442 // VSQDMULH V20.H8, V2.H8, V2.H8
	WORD $0x0e668052 // VSMLAL V6.H4, V2.H4, V18.S4
	WORD $0x4e668053 // VSMLAL2 V6.H8, V2.H8, V19.S4

	WORD $0x4e706463 // VSMAX V16.H8, V3.H8, V3.H8
	WORD $0x4e716c63 // VSMIN V17.H8, V3.H8, V3.H8
	VSHL $3, V3.H8, V20.H8
	VSHL $4, V3.H8, V3.H8
	WORD $0x4e74b463 // VSQDMULH V20.H8, V3.H8, V3.H8
	WORD $0x0e678072 // VSMLAL V7.H4, V3.H4, V18.S4
	WORD $0x4e678073 // VSMLAL2 V7.H8, V3.H8, V19.S4

	VADD V19.S4, V18.S4, V18.S4
	VADDV V18.S4, V18
	VMOV V18.S[0], R0
	ADDW R0->14, R5, R0
	MOVW R0, ret+48(FP)
	RET
