//! Turns a panic, which is always a bug in Capy, into a fault that says what was being worked on.

use std::any::Any;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::{Fault, Span};

thread_local! {
    /// Where in Capy's own code this thread last panicked, if [`silence_panics`] has been called.
    static LAST_PANIC: Cell<Option<String>> = const { Cell::new(None) };
}

/// Keeps Rust from printing panics. It affects the whole process, so only the command calls it.
pub fn silence_panics() {
    std::panic::set_hook(Box::new(|panic| LAST_PANIC.set(panic.location().map(ToString::to_string))));
}

/// Gives a panic in `work` as a fault.
pub fn caught<T>(work: impl FnOnce() -> T) -> Result<T, Fault> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| as_fault(panic, None))
}

/// Lets a panic in `work` go on towards [`caught`], with the proc that it concerns.
pub fn in_proc<T>(name: &str, span: Span, work: impl FnOnce() -> T) -> T {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|panic| resume_unwind(Box::new(as_fault(panic, Some((name, span))))))
}

fn as_fault(panic: Box<dyn Any + Send>, proc: Option<(&str, Span)>) -> Fault {
    if let Some(fault) = panic.downcast_ref::<Fault>() {
        return fault.clone();
    }
    let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    let place = LAST_PANIC.take().map(|place| format!(" (at {place})")).unwrap_or_default();
    Fault::internal(proc, format!("{}{place}", cause.unwrap_or("a panic")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::threads;

    #[test]
    fn a_panic_on_any_thread_becomes_a_fault_that_names_the_innermost_proc() {
        let work = |number: usize| in_proc("inner", Span::default(), || assert!(number != 7, "seven"));
        let fault = caught(|| in_proc("outer", Span::default(), || threads::map((0..9).collect(), usize::MAX, work)))
            .unwrap_err();
        assert!(fault.is_internal);
        assert_eq!(fault.message, "internal error in proc `inner`: seven");
    }
}
