//! One signature, and the cases that pass a value for each of its parameters and its result.

use super::super::c;
use super::super::scalar::Scalar;
use crate::ir::Target;
use crate::tools::suite::{Case, Foreign, lines};

#[derive(Clone, Debug, PartialEq)]
pub enum Passed {
    Scalar(Scalar),
    Struct(Vec<Scalar>),
}

#[derive(Clone, Debug)]
pub struct Call {
    pub parameters: Vec<Passed>,
    /// How many of them stand before a `...`, if there is one.
    pub fixed: Option<usize>,
    pub result: Passed,
}

/// A parameter or the result.
struct Variable<'a> {
    passed: &'a Passed,
    name: String,
    /// That of its first sample.
    number: usize,
}

impl Passed {
    fn scalars(&self) -> &[Scalar] {
        match self {
            Passed::Scalar(scalar) => std::slice::from_ref(scalar),
            Passed::Struct(fields) => fields,
        }
    }

    fn described(&self) -> String {
        let names = joined(self.scalars(), Scalar::to_string);
        if matches!(self, Passed::Struct(_)) { format!("{{{names}}}") } else { names }
    }
}

fn joined<T>(items: impl IntoIterator<Item = T>, item: impl FnMut(T) -> String) -> String {
    Vec::from_iter(items.into_iter().map(item)).join(", ")
}

impl Variable<'_> {
    fn is_struct(&self) -> bool {
        matches!(self.passed, Passed::Struct(_))
    }

    fn type_name(&self) -> String {
        if self.is_struct() { format!("Of_{}_@", self.name) } else { self.passed.described() }
    }

    fn c_type(&self) -> String {
        if let Passed::Scalar(scalar) = self.passed { c::type_of(*scalar) } else { self.type_name() }
    }

    /// Each scalar in it, as both languages spell that.
    fn places(&self) -> impl Iterator<Item = (Scalar, String)> {
        let place = |n| if self.is_struct() { format!("{}.m{n}", self.name) } else { self.name.clone() };
        self.passed.scalars().iter().enumerate().map(move |(n, scalar)| (*scalar, place(n)))
    }

    /// A narrow integer is noted with each sign, since C may count on either extension.
    fn views(&self, target: &Target) -> impl Iterator<Item = (Scalar, String)> {
        self.places().flat_map(|(scalar, place)| {
            let other = (scalar.ty < target.word).then(|| Scalar::sized(scalar.ty, !scalar.is_signed()));
            std::iter::once(scalar).chain(other.filter(|_| !self.is_struct())).map(move |view| (view, place.clone()))
        })
    }

    fn noted(&self, target: &Target) -> String {
        let own = self.passed.scalars();
        lines(self.views(target), |(view, place)| {
            view.noted(if own.contains(&view) { place } else { format!("{view}({place})") })
        })
    }

    fn c_noted(&self, target: &Target) -> String {
        lines(self.views(target), |(view, place)| c::noted(view, &place, target))
    }

    /// A narrow integer is cut from a word, so that it is extended only if the convention sees to that.
    fn sample(&self, target: &Target) -> String {
        match self.passed {
            Passed::Scalar(scalar) if scalar.ty < target.word => {
                let junk = format!("int(0x5A5A_5A5A_5A5A_5A5A << {})", scalar.bits());
                format!("{scalar}(hide(int({}) ^ {junk}))", scalar.sample(self.number))
            }
            Passed::Scalar(scalar) => scalar.sample(self.number),
            Passed::Struct(fields) => format!("[{}]", joined(fields.iter().zip(self.number..), |(it, n)| it.sample(n))),
        }
    }
}

impl Call {
    pub fn scalars(&self) -> impl Iterator<Item = Scalar> {
        self.parameters.iter().chain([&self.result]).flat_map(Passed::scalars).copied()
    }

    fn described(&self) -> String {
        let listed = |items: &[Passed]| {
            joined(items.chunk_by(PartialEq::eq), |run| match run.len() {
                1..=3 => joined(run, Passed::described),
                count => format!("{count} of {}", run[0].described()),
            })
        };
        let parameters = match self.fixed {
            Some(fixed) => format!("{}, ... {}", listed(&self.parameters[..fixed]), listed(&self.parameters[fixed..])),
            None => listed(&self.parameters),
        };
        format!("({parameters}) {}", self.result.described())
    }

    /// The parameters, and the result.
    fn variables(&self) -> (Vec<Variable<'_>>, Variable<'_>) {
        let mut next = 0;
        let parameters = Vec::from_iter(self.parameters.iter().enumerate().map(|(n, passed)| {
            next += passed.scalars().len();
            Variable { passed, name: format!("p{n}"), number: next - passed.scalars().len() }
        }));
        (parameters, Variable { passed: &self.result, name: "result".into(), number: next })
    }

    /// The fixed parameters, and any `...`.
    fn declared(&self, parameter: impl Fn(&Variable) -> String) -> String {
        let fixed = joined(&self.variables().0[..self.fixed.unwrap_or(self.parameters.len())], parameter);
        if self.fixed.is_some() { fixed + ", ..." } else { fixed }
    }

    fn structs(&self, declaration: impl Fn(&Variable) -> String) -> String {
        let (parameters, result) = self.variables();
        lines(parameters.iter().chain([&result]).filter(|each| each.is_struct()), declaration)
    }

    /// A proc that notes its arguments, and returns a sample.
    fn receiver(&self, target: &Target) -> String {
        let (parameters, result) = self.variables();
        let taken = self.fixed.map_or(String::new(), |fixed| {
            let take = |each: &Variable| format!("var {} = va_arg(rest, {})", each.name, each.type_name());
            format!("var rest va_list\nva_start(rest)\n{}", lines(&parameters[fixed..], take))
        });
        format!(
            "proc back@({}) {}\n{taken}{}return {}\nend\n",
            self.declared(|each| format!("{} {}", each.name, each.type_name())),
            result.type_name(),
            String::from_iter(parameters.iter().map(|each| each.noted(target))),
            result.sample(target),
        )
    }

    /// The structs, the `receiver`, and a case that passes samples to the `callee` and notes its result.
    fn text(&self, receiver: &str, callee: &str, target: &Target) -> String {
        let (parameters, result) = self.variables();
        let structs = self.structs(|each| {
            let fields = lines(each.passed.scalars().iter().enumerate(), |(n, scalar)| format!("m{n} {scalar}"));
            format!("struct {}\n{fields}end", each.type_name())
        });
        let filled = lines(parameters.iter().filter(|each| each.is_struct()), |each| {
            format!("var {} {} = {}", each.name, each.type_name(), each.sample(target))
        });
        let arguments =
            joined(&parameters, |each| if each.is_struct() { each.name.clone() } else { each.sample(target) });
        format!(
            "{structs}{receiver}proc case@()\n{filled}var result = {callee}({arguments})\n{}end\n",
            result.noted(target)
        )
    }

    fn signature(&self) -> String {
        format!("({}) {}", self.declared(|each| each.type_name()), self.variables().1.type_name())
    }

    /// By way of an address, so that the call is made with the optimiser too.
    pub fn between_procs(&self, target: &Target) -> Case {
        let receiver = format!("signature Back@{}\n{}", self.signature(), self.receiver(target));
        let text = self.text(&receiver, "Back@[ptr(hide(int(back@)))]", target);
        Case::new(format!("a call of {}", self.described()), text)
    }

    /// C notes the arguments, passes them on to a proc of the case, and notes that one's result too.
    pub fn through_c(&self, target: &Target) -> Case {
        let (parameters, result) = self.variables();
        // Where a proc cannot be variadic, C calls one that is not.
        let back = Call { fixed: self.fixed.filter(|_| target.va_list.is_some()), ..self.clone() };
        let names = joined(&parameters, |each| each.name.clone());
        let stand_ins = format!(
            "proc there@({}) {}\n{}var result = back@({names})\n{}return result\nend\n",
            joined(&parameters, |each| format!("{} {}", each.name, each.type_name())),
            result.type_name(),
            String::from_iter(parameters.iter().map(|each| each.noted(target))),
            result.noted(target),
        );
        let externs = format!("extern there@{}\n", self.signature());
        let foreign = Foreign { c: self.c(&back, &names, target), externs, stand_ins, ..Foreign::default() };
        let text = self.text(&format!("export {}", back.receiver(target)), "there@", target);
        Case::new(format!("calls to and from C of {}", self.described()), text).with(foreign)
    }

    fn c(&self, back: &Call, names: &str, target: &Target) -> String {
        let (parameters, result) = self.variables();
        let structs = self.structs(|each| {
            let fields = each.passed.scalars().iter().enumerate();
            let fields = String::from_iter(fields.map(|(n, scalar)| format!("{} m{n}; ", c::type_of(*scalar))));
            format!("typedef struct {{ {fields}}} {};", each.type_name())
        });
        let taken = self.fixed.map_or(String::new(), |fixed| {
            let take = |it: &Variable| format!("    {0} {1} = __builtin_va_arg(rest, {0});", it.c_type(), it.name);
            let (last, taken) = (fixed - 1, lines(&parameters[fixed..], take));
            let started = format!("    __builtin_va_list rest;\n    __builtin_va_start(rest, p{last});\n");
            format!("{started}{taken}    __builtin_va_end(rest);\n")
        });
        format!(
            "{structs}{0} back@({1});\n{0} there@({2}) {{\n{taken}{3}    {0} result = back@({names});\n{4}    \
             return result;\n}}\n",
            result.c_type(),
            back.declared(|each| each.c_type()),
            self.declared(|each| format!("{} {}", each.c_type(), each.name)),
            String::from_iter(parameters.iter().map(|each| each.c_noted(target))),
            result.c_noted(target),
        )
    }
}
