//! The two ways in which the engine uses threads. Without the `threads` feature, each runs on the caller's.

/// Below this many nodes or instructions, starting threads costs more than it saves.
#[cfg(feature = "threads")]
const SMALLEST_SHARED: usize = 20_000;

/// Applies `work` to each item, in order. `size` is that of them all, in nodes or instructions.
#[cfg_attr(not(feature = "threads"), expect(unused_variables))]
pub fn map<In: Send, Out: Send>(items: Vec<In>, size: usize, work: impl Fn(In) -> Out + Send + Sync) -> Vec<Out> {
    #[cfg(feature = "threads")]
    if size >= SMALLEST_SHARED && items.len() > 1 {
        use rayon::prelude::*;
        return items.into_par_iter().map(work).collect();
    }
    items.into_iter().map(work).collect()
}

/// Runs `work` once on each thread if it `is_large`, and else just once.
#[cfg_attr(not(feature = "threads"), expect(unused_variables))]
pub fn on_each<Out: Send>(is_large: bool, work: impl Fn() -> Out + Sync) -> Vec<Out> {
    #[cfg(feature = "threads")]
    if is_large {
        return rayon::broadcast(|_| work());
    }
    vec![work()]
}
