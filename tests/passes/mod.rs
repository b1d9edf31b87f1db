//! Each pass is tested in two ways: that it fired, by its report or by counting constructs, and that the interpreter
//! gives the same bits before and after it.

mod extract;
mod guard;
mod layout;
mod raise;
mod repair;
mod scatter;
mod simplify;
mod tile;

use std::sync::{Arc, LazyLock};

use frun::{
    interp::Interpreter,
    ir::{self, Exp, Function, Operand, Prim, Program, Scalar, Stm, Tuning, Type},
    passes::{self, Config, Flatten, Pass, Report, Target},
    value::{Array, Controls, Datum, Storage},
};

fn parse(text: &str) -> Program {
    let program = ir::parse(text).unwrap_or_else(|error| panic!("{}", error.render("test", text)));
    ir::check(&program).unwrap_or_else(|error| panic!("{}", error.render("test", text)));
    program
}

/// One entry point of `kernels.fut`, as SOACS.
fn kernel(entry: &str) -> Program {
    static ALL: LazyLock<Program> = LazyLock::new(|| parse(include_str!("kernels.standard.fir")));
    only(&ALL, entry)
}

/// The same, as Futhark's MC.
fn mc_kernel(entry: &str) -> Program {
    static ALL: LazyLock<Program> = LazyLock::new(|| parse(include_str!("kernels.mc.fir")));
    only(&ALL, entry)
}

fn only(program: &Program, entry: &str) -> Program {
    let functions = vec![program.function(&format!("entry_{entry}")).expect("an entry of kernels.fut").clone()];
    Program {
        functions,
        names: program.names.clone(),
        types: program.types.clone(),
        constants: program.constants.clone(),
        lists_results: program.lists_results,
    }
}

/// With thresholds that let the smallest inputs reach the tiled and the outer versions.
fn config(target: Target) -> Config {
    let tuning = Tuning { default_threshold: Some(0), ..Tuning::default() };
    Config { target, tuning, flatten: Flatten::Outer, ..Config::default() }
}

/// The shape and elements of a result.
type Contents = (Vec<i64>, Vec<Scalar>);

struct Optimised {
    original: Program,
    program: Program,
    report: Report,
    tuning: Tuning,
}

impl Optimised {
    /// Runs the target's pipeline. The IR must pass the checker after each pass.
    fn new(original: Program, config: &Config) -> Optimised {
        let pipeline = passes::pipeline(config, original.representation());
        Optimised::by(original, config, &pipeline.iter().map(|pass| pass.name).collect::<Vec<_>>())
    }

    fn by(original: Program, config: &Config, passes: &[&str]) -> Optimised {
        let (mut program, mut report) = (original.clone(), Report::default());
        for name in passes {
            Pass::named(name).unwrap().run_into(&mut program, config, &mut report);
            ir::check(&program).unwrap_or_else(|error| panic!("after {name}: {error}\n{program}"));
        }
        Optimised { original, program: parse(&program.to_string()), report, tuning: config.tuning.clone() }
    }

    fn fired(&self, rewrite: &str) -> usize {
        self.report.rewrites.get(rewrite).copied().unwrap_or(0)
    }

    /// The statements, at any depth, for which the test holds.
    fn count(&self, test: impl Fn(&Exp) -> bool) -> usize {
        count_in(&self.entry().body.stms, test)
    }

    fn entry(&self) -> &Function {
        self.program.entries().next().unwrap().1
    }

    #[track_caller]
    fn assert_remark(&self, text: &str) {
        let remarks: Vec<&str> = self.report.remarks.iter().map(|remark| &*remark.text).collect();
        assert!(remarks.iter().any(|remark| remark.contains(text)), "{text:?} is not among {remarks:?}");
    }

    /// `scalars` has the values of the entry point's first scalar parameters, sizes included.
    #[track_caller]
    fn assert_same(&self, scalars: &[i64]) {
        let expected = self.call(&self.original, scalars);
        assert!(expected.is_ok(), "the original fails at {scalars:?}: {expected:?}");
        assert_eq!(self.call(&self.program, scalars), expected, "{} at {scalars:?}", self.entry().name);
    }

    #[track_caller]
    fn assert_both_fail(&self, scalars: &[i64], message: &str) {
        for program in [&self.original, &self.program] {
            let failure = self.call(program, scalars).expect_err("it must fail");
            assert!(failure.contains(message), "{failure}");
        }
    }

    fn call(&self, program: &Program, scalars: &[i64]) -> Result<Vec<Contents>, String> {
        let function = program.entries().next().unwrap().1;
        let interpreter = Interpreter::new(Arc::new(program.clone()), self.tuning.clone());
        let results = interpreter.call(&function.name, arguments(program, function, scalars), &Controls::default());
        let contents = |result: &Datum| (result.shape().to_vec(), result.scalars().collect());
        Ok(results.map_err(|failure| format!("{failure:?}"))?.iter().map(contents).collect())
    }
}

fn count_in(stms: &[Stm], test: impl Fn(&Exp) -> bool) -> usize {
    let mut count = 0;
    ir::for_each_stm(stms, &mut |stm| count += usize::from(test(&stm.exp)));
    count
}

/// Arrays hold numbers from 1 to 6, which even floats add and multiply exactly.
fn arguments(program: &Program, function: &Function, scalars: &[i64]) -> Vec<Datum<'static>> {
    let mut state = 1u64;
    let mut random = |prim: Prim| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let number = 1 + (state >> 33) as i64 % 6;
        if prim.is_float() { Scalar::float(prim, number as f64) } else { Scalar::int(prim, number) }
    };
    let position = |size: Operand| function.params.iter().position(|param| size == param.name.into()).unwrap();
    let argument = |(at, param): (usize, &ir::Param)| match *program.names.ty(param.name) {
        Type::Array(element, ref sizes) => {
            let shape: Vec<i64> =
                sizes.iter().map(|&size| size.int().unwrap_or_else(|| scalars[position(size)])).collect();
            let bits = (0..shape.iter().product::<i64>()).map(|_| random(element).bits());
            let storage = match element.bytes() {
                4 => Storage::Shared(Arc::new(bits.map(|bits| bits as u32).collect::<Vec<_>>())),
                _ => Storage::Shared(Arc::new(bits.collect::<Vec<_>>())),
            };
            Datum::Array(Array { element, shape: shape.into(), storage })
        }
        ref ty => Datum::Scalar(Scalar::int(ty.prim(), scalars[at])),
    };
    function.params.iter().enumerate().map(argument).collect()
}
