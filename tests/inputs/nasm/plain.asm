; NASM that looks like the library's statements, and is not.   
%define OPEN (
%macro twice 1+
	%1
	%1
%%.if:	jmp short %%.if
%endmacro

struc	node
.next:	resq 1
.local	resd 1
.struct	resb 1
.format	resb 1
.size:
endstruc

	section .data
path	db 'C:\', ';', 1		; it's a (backslash
.set	db "a ; b", `c\`;`
.const	equ 0FFh + $0a + 1010b + 17q
.error:	db "it's" 
.case	times 2 dw 1

	section .text
start:	mov	eax, [rbx + \
		    node.next]
.loop:	dec	ecx
	jnz	.loop
.if:
.else:	jmp	.endif
.endif:
.while:	twice nop
.for :	nop
.end:	mov	eax, OPEN 1 + 2)
.break
.continue
.return
.done
.rep	rep movsb
.load	mov eax, 1
.endfor	pop rax
.default ret
.until	jmp .until
.switch	call start
%if 0
	this is never read: [ ( ' "
%endif
define:
end
