//! Variadic procs that C calls, and that hand their lists back to C.

use super::{Draft, c_noted, c_type, letter, noted, sample};
use crate::ir::{Target, Type};
use crate::tools::suite::lines;

pub fn drafts(target: &Target) -> Vec<Draft> {
    let promoted =
        Vec::from_iter(target.types().filter(|ty| *ty == Type::F64 || (Type::I32..=target.word).contains(ty)));
    let mixed = |count| promoted.iter().copied().cycle().take(count).collect::<Vec<_>>();
    let tails: Vec<_> = promoted.iter().map(|ty| vec![*ty; 12]).chain([mixed(2), mixed(30)]).collect();
    let heads = [vec![target.word], mixed(7), vec![target.word; 9], mixed(27)];
    heads.iter().flat_map(|head| tails.iter().map(|tail| draft(head, tail, target))).collect()
}

/// The proc notes all its arguments, and starts its list again for C to note the variadic ones.
fn draft(head: &[Type], tail: &[Type], target: &Target) -> Draft {
    let all = || head.iter().chain(tail).copied().enumerate();
    let parameters: String = all().take(head.len()).map(|(n, ty)| format!("{} %p{n}, ", letter(ty))).collect();
    let taken = lines(all(), |(n, ty)| {
        let take = if n < head.len() { String::new() } else { format!("    %p{n} ={} vaarg %list\n", letter(ty)) };
        take + &noted(ty, &format!("%p{n}"), target)
    });
    let il = format!(
        "export function $varied№({parameters}...) {{\n@start\n    %list =¤ alloc8 {}\n    vastart %list\n{taken}    \
         vastart %list\n    call $rest№(¤ %list)\n    ret\n}}\n",
        target.va_list.map_or(8, |list| list.bytes),
    );
    let c = format!(
        "void rest№(__builtin_va_list *list) {{\n{}}}\nvoid run№(void) {{\n    void varied№({}...);\n    varied№({});\n}}\n",
        lines(tail, |ty| c_noted(&format!("__builtin_va_arg(*list, {})", c_type(*ty)))),
        head.iter().map(|ty| format!("{}, ", c_type(*ty))).collect::<String>(),
        Vec::from_iter(all().map(|(n, ty)| format!("({}){}LL", c_type(ty), sample(ty, n)))).join(", "),
    );
    let notes = all().chain(all().skip(head.len())).map(|(n, ty)| sample(ty, n)).collect();
    Draft { name: format!("{} variadic arguments after {} fixed ones", tail.len(), head.len()), il, c, notes }
}
