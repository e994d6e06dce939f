//go:build !purego

#include "textflag.h"

// LOAD reads the Features at a register, which it changes, into V16 to V21.
#define LOAD(from) \
	VLD1.P 48(from), [V16.H8, V17.H8, V18.H8] \
	VLD1 (from), [V19.H8, V20.H8, V21.H8]

// SUBTRACT takes V16 to V21 from the result in V0 to V5.
#define SUBTRACT \
	VSUB V16.H8, V0.H8, V0.H8 \
	VSUB V17.H8, V1.H8, V1.H8 \
	VSUB V18.H8, V2.H8, V2.H8 \
	VSUB V19.H8, V3.H8, V3.H8 \
	VSUB V20.H8, V4.H8, V4.H8 \
	VSUB V21.H8, V5.H8, V5.H8

// func playNEON(after, before, placed *eval.Features, ranks *eval.Ranks, flips uint64)
TEXT ·playNEON(SB), NOSPLIT, $0-40
	MOVD ranks+24(FP), R1
	MOVD flips+32(FP), R2
	MOVD $96, R6
	VEOR V0.B16, V0.B16, V0.B16
	VEOR V1.B16, V1.B16, V1.B16
	VEOR V2.B16, V2.B16, V2.B16
	VEOR V3.B16, V3.B16, V3.B16
	VEOR V4.B16, V4.B16, V4.B16
	VEOR V5.B16, V5.B16, V5.B16
	CBZ R2, turned

next:
	// R3 is the first bit of the lowest rank with flips, and R4 that rank's byte.
	RBIT R2, R3
	CLZ R3, R3
	AND $56, R3
	LSR R3, R2, R4
	AND $255, R4
	LSL R3, R4, R5
	EOR R5, R2
	ADD R3<<5, R4
	MADD R6, R1, R4, R4
	LOAD(R4)
	SUBTRACT
	CBNZ R2, next

turned:
	// A turned disc counts twice, since it goes from -1 to 1.
	VADD V0.H8, V0.H8, V0.H8
	VADD V1.H8, V1.H8, V1.H8
	VADD V2.H8, V2.H8, V2.H8
	VADD V3.H8, V3.H8, V3.H8
	VADD V4.H8, V4.H8, V4.H8
	VADD V5.H8, V5.H8, V5.H8
	MOVD before+8(FP), R4
	LOAD(R4)
	SUBTRACT
	MOVD placed+16(FP), R4
	LOAD(R4)
	SUBTRACT
	MOVD after+0(FP), R4
	VST1.P [V0.H8, V1.H8, V2.H8], 48(R4)
	VST1 [V3.H8, V4.H8, V5.H8], (R4)
	RET
