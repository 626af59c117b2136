//! The evaluator's memory, which refuses every access that the language leaves unspecified and that it can see.

use crate::ir::{Target, Type};
use crate::source::{Fault, Outcome};

/// More than any test program needs.
const MOST_BYTES: u64 = 64 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Byte {
    Outside,
    Uninitialised,
    Writable,
    ReadOnly,
}

pub struct Memory<'a> {
    target: &'a Target,
    bytes: Vec<(u8, Byte)>,
    /// The least number of bytes between two objects.
    gap: u64,
}

impl<'a> Memory<'a> {
    pub fn new(target: &'a Target, gap: u64) -> Memory<'a> {
        Memory { target, bytes: Vec::new(), gap }
    }

    /// Leaves a gap before the object, so that an overrun of the one before it is seen, and no address is zero.
    pub fn allocate(&mut self, size: u64, align: u64, state: Byte) -> Outcome<u64> {
        let start = (self.bytes.len() as u64 + self.gap).next_multiple_of(align);
        if start + size > MOST_BYTES.min(self.target.word.unsigned(-1)) {
            return Err(Fault::unplaced("the program runs out of memory"));
        }
        self.bytes.resize(start as usize, (0, Byte::Outside));
        self.bytes.resize((start + size) as usize, (0, state));
        Ok(start)
    }

    /// A mark for [`Memory::release`].
    pub fn top(&self) -> usize {
        self.bytes.len()
    }

    pub fn release(&mut self, top: usize) {
        self.bytes.truncate(top);
    }

    fn cells(&mut self, ty: Type, address: u64) -> Outcome<&mut [(u8, Byte)]> {
        if !address.is_multiple_of(self.target.alignments[ty as usize].unwrap_or(1)) {
            return Err(Fault::unplaced("this address is misaligned"));
        }
        let cells = self.bytes.get_mut(address as usize..).and_then(|rest| rest.get_mut(..ty.bytes() as usize));
        let cells = cells.filter(|cells| cells.iter().all(|cell| cell.1 != Byte::Outside));
        cells.ok_or_else(|| Fault::unplaced("this address is in no object"))
    }

    /// An integer is sign-extended, and a float is its bit pattern.
    pub fn load(&mut self, ty: Type, address: u64) -> Outcome<i64> {
        let is_big_endian = self.target.is_big_endian;
        let cells = self.cells(ty, address)?;
        if cells.iter().any(|cell| cell.1 == Byte::Uninitialised) {
            return Err(Fault::unplaced("this memory is uninitialised"));
        }
        let push = |bits: i64, cell: &(u8, Byte)| bits << 8 | i64::from(cell.0);
        let bits = if is_big_endian { cells.iter().fold(0, push) } else { cells.iter().rfold(0, push) };
        Ok(if ty.is_float() { bits } else { ty.wrap(bits) })
    }

    pub fn store(&mut self, ty: Type, address: u64, bits: i64) -> Outcome<()> {
        if self.cells(ty, address)?.iter().any(|cell| cell.1 == Byte::ReadOnly) {
            return Err(Fault::unplaced("this memory is read-only"));
        }
        self.initialise(ty, address, bits)
    }

    /// What is uninitialised stays so, as the padding of a struct may be.
    pub fn copy(&mut self, to: u64, from: u64, size: u64) -> Outcome<()> {
        if to != from && to.abs_diff(from) < size {
            return Err(Fault::unplaced("this copy overlaps its source"));
        }
        for offset in 0..size {
            let (byte, state) = self.cells(Type::I8, from + offset)?[0];
            self.store(Type::I8, to + offset, byte.into())?;
            if state == Byte::Uninitialised {
                self.cells(Type::I8, to + offset)?[0].1 = state;
            }
        }
        Ok(())
    }

    /// Stores even into read-only memory, which stays so.
    pub fn initialise(&mut self, ty: Type, address: u64, bits: i64) -> Outcome<()> {
        let is_big_endian = self.target.is_big_endian;
        let cells = self.cells(ty, address)?;
        for (cell, byte) in cells.iter_mut().zip(bits.to_le_bytes()) {
            *cell = (byte, if cell.1 == Byte::Uninitialised { Byte::Writable } else { cell.1 });
        }
        if is_big_endian {
            cells.reverse();
        }
        Ok(())
    }
}
