#include "go_asm.h"
#include "textflag.h"

#define SPREAD(value, x, y) MOVQ $value, AX; VMOVQ AX, x; VPBROADCASTB x, y

// The only comparison is signed, so a range is first moved to start at -128. Another script's bytes have their
// high bit set already, and that is the bit that VPMOVMSKB gathers.
#define CLASSIFY(offset, parts, telling) \
	VMOVDQU   offset(SI), Y0 \
	VPOR      Y8, Y0, Y1     \
	VPADDB    Y9, Y1, Y1     \
	VPADDB    Y12, Y0, Y2    \
	VPCMPGTB  Y1, Y10, Y3    \
	VPCMPGTB  Y2, Y13, Y2    \
	VPCMPGTB  Y1, Y11, Y1    \
	VPOR      Y0, Y3, Y3     \
	VPOR      Y2, Y3, Y3     \
	VPOR      Y0, Y1, Y1     \
	VPMOVMSKB Y3, AX         \
	VPMOVMSKB Y1, BX         \
	MOVL      AX, parts(DI)  \
	MOVL      BX, telling(DI)

// func classifyAVX2(windows []window, text []byte)
TEXT ·classifyAVX2(SB), NOSPLIT, $0-48
	MOVQ windows_base+0(FP), DI
	MOVQ windows_len+8(FP), CX
	MOVQ text_base+24(FP), SI
	SPREAD(0x20, X8, Y8)   // lower case
	SPREAD(0x1f, X9, Y9)   // moves 'a' to -128
	SPREAD(0x9a, X10, Y10) // what follows 'z' there
	SPREAD(0x99, X11, Y11) // what follows 'y' there
	SPREAD(0x50, X12, Y12) // moves '0' to -128
	SPREAD(0x8a, X13, Y13) // what follows '9' there

next:
	CLASSIFY(0, 0, 8)
	CLASSIFY(32, 4, 12)
	ADDQ $64, SI
	ADDQ $16, DI
	DECQ CX
	JNZ  next
	VZEROUPPER
	RET

// func passBMI(s *sieve, windows []window, text []byte) (count int)
TEXT ·passBMI(SB), NOSPLIT, $0-64
	MOVQ s+0(FP), R8
	MOVQ windows_base+8(FP), R9
	MOVQ text_base+32(FP), SI
	LEAQ sieve_passed(R8), DI
	XORQ R10, R10                 // the window's offset
	MOVQ $0x2d358dccaa6c78a5, R14
	MOVQ $0x8bb84b93962eac09, R15

window:
	ADDQ $window__size, R9
	ADDQ $const_windowBytes, R10
	MOVQ windows_len+16(FP), AX
	SHLQ $6, AX
	CMPQ R10, AX
	JEQ  done
	MOVQ window_telling(R9), R11
	MOVQ window_parts(R9), R12
	MOVQ (window_parts-window__size)(R9), R13
	NOTQ R12                                  // the gaps
	NOTQ R13                                  // those before
	TESTQ R11, R11
	JEQ  window

run:
	TZCNTQ R11, CX
	MOVQ   R13, BX
	SHRQ   CX, R12, BX
	LZCNTQ BX, BX             // the length
	ADDQ   R10, CX            // the end
	MOVL   CX, run_end(DI)
	MOVL   BX, run_length(DI)
	ADDQ   BX, BX
	MOVQ   -16(SI)(CX*1), AX
	MOVQ   -8(SI)(CX*1), DX
	ANDQ   sieve_masks(R8)(BX*8), AX
	ANDQ   (sieve_masks+8)(R8)(BX*8), DX
	XORQ   R14, AX
	XORQ   R15, DX
	MULQ   DX
	XORQ   DX, AX
	ORQ    $1, AX             // the key
	MOVQ   AX, run_key(DI)

	MOVQ    AX, DX
	SHRQ    $(64-const_recentBits), DX
	MOVQ    sieve_recent(R8)(DX*8), CX
	MOVQ    AX, sieve_recent(R8)(DX*8)
	CMPQ    BX, $(2*const_keyBytes)
	CMOVQHI BX, CX                     // a long run always passes, since no key is even
	LEAQ    run__size(DI), DX
	CMPQ    CX, AX
	CMOVQNE DX, DI
	BLSRQ   R11, R11
	JNE     run
	JMP     window

done:
	LEAQ sieve_passed(R8), AX
	SUBQ AX, DI
	SHRQ $4, DI
	MOVQ DI, count+56(FP)
	RET
