//! Reads QBE's intermediate language straight into the IR.
//!
//! One quick pass makes an [`outline`] of the source: its types, its data, every symbol, and where each function lies.
//! The functions are then independent. Each is parsed into a [`body`] and lowered, on any thread.

mod aggregate;
mod blocks;
mod body;
mod data;
mod function;
mod instruction;
pub mod lexer;
pub mod opcode;
mod outline;
mod places;
mod storage;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::ir::{Module, Target};
use crate::source::{Fault, File, StatedPlaces, limits, threads};

/// About as many bytes of text as give one instruction.
const BYTES_PER_INSTRUCTION: usize = 24;

/// The files share their names, as if they were one.
pub fn module(files: &[Arc<File>], target: &Target, places: &mut StatedPlaces) -> Result<Module, Vec<Fault>> {
    let (outline, mut faults) = outline::read(files, target, places);
    let size = outline.functions.iter().map(|function| function.bytes).sum::<usize>() / BYTES_PER_INSTRUCTION;
    let nodes = AtomicUsize::new(0);
    let lowered = threads::map(outline.functions.iter().collect(), size, |function| {
        outline.symbols[function.symbol].blamed_for_bugs(|| {
            let body = function::parse(function, &outline)?;
            nodes.fetch_add(body.instructions.len() + body.operands.len(), Ordering::Relaxed);
            blocks::lower(&body, function.symbol, &outline)
        })
    });
    let mut procs = Vec::with_capacity(lowered.len());
    for result in lowered {
        match result {
            Ok(proc) => procs.push(proc),
            Err(mut own) => faults.append(&mut own),
        }
    }
    if let Some(last) = procs.last().filter(|_| nodes.into_inner() > limits::PROGRAM_NODES) {
        faults.push(Fault::limit(last.span, "program size", limits::PROGRAM_NODES, "instructions and operands"));
    }
    if faults.is_empty() {
        let warnings = outline.aggregates.warning.into_iter().collect();
        return Ok(Module { symbols: outline.symbols, data: outline.data, procs, warnings, ..Module::default() });
    }
    faults.sort_by_key(|fault| fault.span);
    faults.truncate(limits::ERRORS);
    Err(faults)
}
