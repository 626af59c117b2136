//! Variadic procs that C calls, and that hand their lists back to C.

use super::{Draft, Setting, c_constant, c_type, letter, sample};
use crate::ir::Type;
use crate::tools::suite::lines;

pub fn drafts(setting: Setting) -> Vec<Draft> {
    let promoted = Vec::from_iter(setting.types().filter(|ty| *ty >= Type::I32 && *ty != Type::F32));
    let mixed = |count| promoted.iter().copied().cycle().take(count).collect::<Vec<_>>();
    let tails: Vec<_> = promoted.iter().map(|ty| vec![*ty; 12]).chain([mixed(2), mixed(30)]).collect();
    let heads = [vec![setting.address], mixed(7), vec![setting.address; 9], mixed(27)];
    heads.iter().flat_map(|head| tails.iter().map(|tail| draft(head, tail, setting))).collect()
}

/// The proc notes all its arguments, and starts its list again for C to note the variadic ones.
fn draft(head: &[Type], tail: &[Type], setting: Setting) -> Draft {
    let all = || head.iter().chain(tail).copied().enumerate();
    let parameters: String = all().take(head.len()).map(|(n, ty)| format!("{} %p{n}, ", letter(ty))).collect();
    let taken = lines(all(), |(n, ty)| {
        let take = if n < head.len() { String::new() } else { format!("    %p{n} ={} vaarg %list\n", letter(ty)) };
        take + &setting.noted(ty, &format!("%p{n}"))
    });
    let il = format!(
        "export function $varied№({parameters}...) {{\n@start\n    %list =¤ alloc8 {}\n    vastart %list\n{taken}    \
         vastart %list\n    call $rest№(¤ %list)\n    ret\n}}\n",
        setting.target.va_list.map_or(8, |list| list.bytes),
    );
    let taken_by_c = lines(all().skip(head.len()), |(n, ty)| {
        format!("    {0} p{n} = __builtin_va_arg(*list, {0});\n{1}", c_type(ty), setting.c_noted(ty, &format!("p{n}")))
    });
    let c = format!(
        "void rest№(__builtin_va_list *list) {{\n{taken_by_c}}}\n\
         void run№(void) {{\n    void varied№({}...);\n    varied№({});\n}}\n",
        head.iter().map(|ty| format!("{}, ", c_type(*ty))).collect::<String>(),
        Vec::from_iter(all().map(|(n, ty)| c_constant(ty, sample(ty, n)))).join(", "),
    );
    let notes = all().chain(all().skip(head.len())).flat_map(|(n, ty)| setting.notes((ty, sample(ty, n)))).collect();
    Draft { name: format!("{} variadic arguments after {} fixed ones", tail.len(), head.len()), il, c, notes }
}
