//! The ways in which the engine uses threads. Without the `threads` feature, all runs on the caller's.

use std::cmp::Reverse;
use std::sync::Mutex;
use std::sync::mpsc::Receiver;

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

/// As [`map`], for long work on items of uneven size. Each thread has a state of its own, which `finish` sums up.
///
/// Each takes the largest item that is left, so that none is alone with a large one at the end.
pub fn share_out<In: Send, State, Out: Send, Summary: Send>(
    items: Vec<In>,
    size_of: impl Fn(&In) -> usize,
    start: impl Fn() -> State + Sync,
    work: impl Fn(&mut State, In) -> Out + Sync,
    finish: impl Fn(State) -> Summary + Sync,
) -> (Vec<Out>, Vec<Summary>) {
    const SMALLEST_SHARED_OUT: usize = 5_000;
    let is_large = items.len() > 1 && items.iter().map(&size_of).sum::<usize>() >= SMALLEST_SHARED_OUT;
    let mut numbered = Vec::from_iter(items.into_iter().enumerate());
    numbered.sort_by_cached_key(|(_, item)| Reverse(size_of(item)));
    let queue = Mutex::new(numbered.into_iter());
    let shares = on_each(is_large, || {
        let (mut state, taken) = (start(), std::iter::from_fn(|| queue.lock().ok()?.next()));
        let share = Vec::from_iter(taken.map(|(number, item)| (number, work(&mut state, item))));
        (share, finish(state))
    });
    let (shares, summaries): (Vec<_>, _) = shares.into_iter().unzip();
    let mut results = Vec::from_iter(shares.into_iter().flatten());
    results.sort_unstable_by_key(|result| result.0);
    (results.into_iter().map(|result| result.1).collect(), summaries)
}

#[cfg_attr(not(feature = "threads"), expect(unused_variables))]
fn on_each<Out: Send>(is_large: bool, work: impl Fn() -> Out + Sync) -> Vec<Out> {
    #[cfg(feature = "threads")]
    if is_large {
        return rayon::broadcast(|_| work());
    }
    vec![work()]
}

/// Runs `consume` with the `items`, which another thread makes meanwhile; or without them, unless the work `is_large`
/// and there is a core to spare. That thread stops once the receiver is dropped.
#[cfg_attr(not(feature = "threads"), expect(unused_variables))]
pub fn piped<Item: Send, Out>(
    is_large: bool,
    items: impl Iterator<Item = Item> + Send,
    consume: impl FnOnce(Option<Receiver<Item>>) -> Out,
) -> Out {
    #[cfg(feature = "threads")]
    if is_large && rayon::current_num_threads() > 1 {
        const MOST_WAITING: usize = 8;
        let (sender, receiver) = std::sync::mpsc::sync_channel(MOST_WAITING);
        return std::thread::scope(|scope| {
            let produce = move || items.map_while(|item| sender.send(item).ok()).count();
            consume(std::thread::Builder::new().spawn_scoped(scope, produce).ok().map(|_| receiver))
        });
    }
    consume(None)
}
