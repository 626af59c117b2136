//! Each shorthand prints what its long form prints, with the optimiser and without.

use super::{TARGETS, executed};

const PRELUDE: &str = "
extern putchar(i32) i32
proc digits(n uint)
    if n >= 10
        digits(n / 10)
    end
    putchar(i32(n % 10) + '0')
end
proc show(n int)
    if n < 0
        putchar('-')
        n = -n
    end
    digits(uint(n))
    putchar(' ')
end
";

/// A form is its declarations, a line `--`, and the statements of `main`.
#[track_caller]
fn all_print(expected: &str, forms: &[&str]) {
    for form in forms {
        let (declarations, statements) = form.split_once("--\n").unwrap_or(("", form));
        let source = format!("{PRELUDE}{declarations}\nexport proc main() i32\n{statements}\nend\n");
        assert_eq!(executed(&source, TARGETS[0], &["-O0"]).trim_end(), expected, "{form}");
        assert_eq!(executed(&source, TARGETS[0], &[]).trim_end(), expected, "{form}");
    }
}

#[test]
fn typed_pointers() {
    let short = r#"
        struct Node
            next ptr Node
            name ptr u8
        end
        var nodes Node[2]
        proc second(list ptr Node) ptr Node
            return list.next
        end
        --
        var first = nodes[0]
        first.next = nodes[1]
        first[1].name = "xyz"
        var last = first.next
        var indirect ptr ptr Node = &first.next
        show(int(last.name[1]))
        show(int(second(first).name[2]))
        show(int(indirect[0].name[0]))
        show(int(ptr u8(last.name + 1)[1]))
        show(last + 32 - first)"#;
    let long = r#"
        struct Node
            next ptr
            name ptr
        end
        var nodes Node[2]
        proc second(list ptr) ptr
            return Node[list].next
        end
        --
        var first ptr = nodes[0]
        Node[first].next = nodes[1]
        Node[first][1].name = "xyz"
        var last = Node[first].next
        var indirect = &Node[first].next
        show(int(u8[Node[last].name][1]))
        show(int(u8[Node[second(first)].name][2]))
        show(int(u8[Node[ptr[indirect]].name]))
        show(int(u8[Node[last].name + 1][1]))
        show(last + 32 - first)"#;
    all_print("121 122 120 122 48", &[short, long]);
}

#[test]
fn a_for_loop_computes_its_limit_once_and_continue_steps() {
    let short = "
        var n = 6
        for i = 1, n
            n = 0
            if i == 2
                continue
            elif i == 5
                break
            end
            show(i)
        end";
    let long = "
        var n = 6
        var i = 1
        var limit = n
        while i < limit && i != 5
            n = 0
            if i != 2
                show(i)
            end
            i += 1
        end";
    all_print("1 3 4", &[short, long]);
}

#[test]
fn a_for_loop_steps_either_way_and_never_wraps_round() {
    for (ty, first, limit, step, expected) in [
        ("int", 3, -4, -3, "3 0 -3"),
        ("int", 3, 3, 1, ""),
        ("int", 3, 9, -1, ""),
        ("uint", 5, 0, -2, "5 3 1"),
        ("u8", 240, 255, 10, "240 250"),
        ("u8", 0, 3, 200, "0"),
        ("i8", -120, -128, -5, "-120 -125"),
        ("i8", -128, 127, 100, "-128 -28 72"),
    ] {
        let body = format!("{step}\nshow(int(i))\nend");
        let known = format!("for i = {ty}({first}), {limit}, {body}");
        let unknown = format!("export var limit {ty} = {limit}\n--\nfor i = {first}, limit, {body}");
        all_print(expected, &[&known, &unknown]);
    }
}

#[test]
fn nested_lists_fill_structs_and_arrays() {
    let shapes = "struct Op\n sign u8\n rank i32\n name u8[3]\n act ptr\nend\nsignature Act(int)\n";
    let (list, prints) = (
        "[['+', 2, \"ab\", show], ['*', -3]]",
        "Act[ops[0].act](int(ops[0].rank))
        for i = 0, 40
            if ops[i].sign != 0 || ops[i].name[2] != 0 || ops[i].act != 0
                show(int(ops[i].sign) + int(ops[i].rank) + int(ops[i].name[1]))
            end
        end",
    );
    let global = format!("{shapes}var ops Op[40] = {list}\n--\n{prints}");
    let constant = format!("{shapes}--\nconst ops Op[40] = {list}\n{prints}");
    // The second turn must clear what the first one left.
    let local = format!(
        "{shapes}--\nfor turn = 0, 2\nvar ops Op[40] = {list}
        if turn\n{prints}\nend\nops[39].sign = 1\nops[1].name[1] = 1\nend"
    );
    let long = format!(
        "{shapes}var ops Op[40]\n--\nops[0].sign = '+'\nops[0].rank = 2\nops[0].name[0] = 'a'\nops[0].name[1] = 'b'
        ops[0].act = show\nops[1].sign = '*'\nops[1].rank = -3\n{prints}"
    );
    all_print("2 143 39", &[&global, &constant, &local, &long]);
}

#[test]
fn typed_constants_and_addresses_fold_as_they_would_run() {
    let prints =
        "show(int(WRAPPED))\nshow(int(HALVED))\nshow(STATUS - BASE)\nshow(int(i16[THIRD]))\nshow(int(i16[second]))";
    let table = "const table i16[] = [10, 20, 30]\nconst BASE ptr = 0x1000\n";
    let definitions = "KEYWORD WRAPPED = u8(200) + 100\nKEYWORD HALVED = i8(-7) >> 1
        KEYWORD STATUS = BASE + 4\nKEYWORD THIRD = &table[1] + 2\nvar second ptr = &table[1]\n";
    let short = format!("{table}{}--\n{prints}", definitions.replace("KEYWORD", "const"));
    let long = format!("{table}--\n{}{prints}", definitions.replace("KEYWORD", "var"));
    all_print("44 -4 4 30 20", &[&short, &long]);
}

#[test]
fn small_things() {
    let short = "
        struct Range
            end u8
            if u16
            len i32
        end
        --
        const COUNT = 3
        var ranges Range[COUNT]
        ranges[1].end = 7
        show(sizeof(ranges) + sizeof(ranges[0].if),)
        show(int(ranges[1].end) + Range.len)
        show(int(0.000_002 * 1e6))";
    let long = "
        struct Range
            last u8
            test u16
            size i32
        end
        const COUNT = 3
        --
        var ranges Range[COUNT]
        ranges[1].last = 7
        show(sizeof(Range[COUNT]) + sizeof(u16))
        show(int(ranges[1].last) + Range.size)
        show(int(0.000002 * 1e6))";
    all_print("26 11 2", &[short, long]);
}

#[test]
fn a_macro_forwards_trees_and_a_skipped_variable_is_zero() {
    let source = "
define twice
    arg capture place expr
    arg capture kind type
    expand `${place} = ${kind}(${place} * 2)`
end
--
        var cells u8[2] = [1, 200]
        twice cells[2 - 1] u8
        show(int(cells[1]))
        goto past
        var skipped = 5
        label past
        show(skipped)";
    all_print("144 0", &[source]);
}
