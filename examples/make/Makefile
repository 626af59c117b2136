# A program that is part C and part Capy's portable language.
# For another CPU: make TARGET=portable/aarch64 CC=aarch64-linux-gnu-gcc

CAPY ?= capy
TARGET ?= portable/x86_64
CFLAGS ?= -O2 -Wall

objects = main.o checksum.o

checksum: $(objects)
	$(CC) $(LDFLAGS) -o $@ $(objects)

# The depfile names the files that a source includes, so that a change to one rebuilds the object.
%.o: %.pasm
	$(CAPY) build -c $(TARGET) $< -o $@ --depfile $*.d

-include $(objects:.o=.d)

.PHONY: clean
clean:
	$(RM) checksum $(objects) $(objects:.o=.d)
