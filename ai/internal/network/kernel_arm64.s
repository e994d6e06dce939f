// Code generated from kernel_arm64.neon by ai/internal/neon. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

// ADDROWS adds to two registers the rows of the R5 features at R2. R0 points at the
// rows, and R8 at their numbers if the network is packed.
#define ADDROWS(low, high, next) \
next: \
	MOVWU.P 4(R2), R6 \
	CBZ R8, 2(PC) \
	MOVWU (R8)(R6<<2), R6 \
	ADD R6<<5, R0, R6 \
	VLD1 (R6), [V4.H8, V5.H8] \
	VADD V4.H8, low, low \
	VADD V5.H8, high, high \
	SUBS $1, R5 \
	BNE next

// func weighNEON(rows *Row, head *Head, features []uint32, perSide int, rowOf *uint32) int32
TEXT ·weighNEON(SB), NOSPLIT, $0-60
	MOVD rows+0(FP), R0
	MOVD head+8(FP), R1
	MOVD features_base+16(FP), R2
	MOVD features_len+24(FP), R3
	MOVD perSide+40(FP), R4
	MOVD rowOf+48(FP), R8
	VLD1.P 32(R1), [V16.H8, V17.H8]
	VLD1 (R1), [V18.H8, V19.H8, V20.H8, V21.H8]
	VEOR V0.B16, V0.B16, V0.B16
	VEOR V1.B16, V1.B16, V1.B16
	MOVD $4, R7

side:
	VEOR V2.B16, V2.B16, V2.B16
	VEOR V3.B16, V3.B16, V3.B16
	MOVD R4, R5
	ADDROWS(V2.H8, V3.H8, along)
	WORD $0x4e706442 // VSMAX V16.H8, V2.H8, V2.H8
	WORD $0x4e716463 // VSMAX V17.H8, V3.H8, V3.H8
	VADD V2.H8, V0.H8, V0.H8
	VADD V3.H8, V1.H8, V1.H8
	SUBS $1, R7
	BNE side

	SUB R4<<2, R3, R5
	ADDROWS(V0.H8, V1.H8, rest)

	// Each lane of the total is multiplied by Linear + Square × max(total, 0).
	VEOR V6.B16, V6.B16, V6.B16
	WORD $0x4e666402 // VSMAX V6.H8, V0.H8, V2.H8
	WORD $0x4e666423 // VSMAX V6.H8, V1.H8, V3.H8
	WORD $0x6e74b442 // VSQRDMULH V20.H8, V2.H8, V2.H8
	WORD $0x6e75b463 // VSQRDMULH V21.H8, V3.H8, V3.H8
	VADD V18.H8, V2.H8, V2.H8
	VADD V19.H8, V3.H8, V3.H8
	WORD $0x0e628006 // VSMLAL V2.H4, V0.H4, V6.S4
	WORD $0x4e628006 // VSMLAL2 V2.H8, V0.H8, V6.S4
	WORD $0x0e638026 // VSMLAL V3.H4, V1.H4, V6.S4
	WORD $0x4e638026 // VSMLAL2 V3.H8, V1.H8, V6.S4
	VADDV V6.S4, V6
	VMOV V6.S[0], R0
	MOVW R0, ret+56(FP)
	RET
