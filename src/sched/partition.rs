//! How a space of rows and columns is cut into tasks. Only sizes and the machine have a say, never threads or timing.

use crate::machine::Machine;

/// Enough tasks that the last to finish, of an uneven load, is a small part of the whole.
const TASKS_PER_CORE: i64 = 32;

/// With fewer tasks than this, balance matters more than whole vectors do.
const FEWEST_TASKS_PER_CORE: i64 = 4;

/// The most iterations that vector code takes at once. Parts are multiples of it where that leaves enough of them.
const GANG: i64 = 64;

struct Workload {
    rows: i64,
    columns: i64,
    /// Of one point, in units of the least work that is worth a task. Infinite or NaN if it is unknown.
    cost: f64,
    most_tasks: i64,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Partition {
    pub tasks: i64,
    pub rows_per_task: i64,
    /// Of each row. There is one unless a task has one row.
    pub pieces: i64,
    pub columns_per_piece: i64,
}

impl Partition {
    /// The results of an `Inst::Partition`, from its rows, columns, cost and most tasks.
    pub fn of_registers([rows, columns, cost, most_tasks]: [u64; 4], machine: &Machine) -> [u64; 4] {
        let [rows, columns, most_tasks] = [rows, columns, most_tasks].map(|register| register as i64);
        let workload = Workload { rows, columns, cost: f64::from_bits(cost) / machine.costs.task, most_tasks };
        let Partition { tasks, rows_per_task, pieces, columns_per_piece } = Partition::new(&workload, machine.cores);
        [tasks, rows_per_task, pieces, columns_per_piece].map(|result| result as u64)
    }

    fn new(&Workload { rows, columns, cost, most_tasks }: &Workload, cores: i64) -> Partition {
        let points = rows.saturating_mul(columns.max(1));
        let worthwhile = if cost.is_nan() { i64::MAX } else { (points as f64 * cost) as i64 };
        let vectorisable = (points / GANG).max(FEWEST_TASKS_PER_CORE * cores);
        let wanted = worthwhile.min(vectorisable).min(TASKS_PER_CORE * cores).min(most_tasks).max(1);
        if rows >= wanted.min(FEWEST_TASKS_PER_CORE * 2 * cores) || rows == 0 || columns <= 1 {
            let rows_per_task = part_length(rows, wanted, columns < GANG);
            return Partition {
                tasks: divide_up(rows, rows_per_task),
                rows_per_task,
                pieces: 1,
                columns_per_piece: columns,
            };
        }
        let columns_per_piece = part_length(columns, divide_up(wanted, rows), true);
        let pieces = divide_up(columns, columns_per_piece);
        Partition { tasks: rows * pieces, rows_per_task: 1, pieces, columns_per_piece }
    }
}

fn divide_up(size: i64, divisor: i64) -> i64 {
    size / divisor + i64::from(size % divisor != 0)
}

fn part_length(total: i64, parts: i64, may_get_lanes: bool) -> i64 {
    if parts == 1 {
        return total.max(1);
    }
    let length = divide_up(total, parts).max(1);
    let multiple = if may_get_lanes { GANG.min(1 << length.ilog2()) } else { 1 };
    divide_up(length, multiple) * multiple
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cut(rows: i64, columns: i64, cost: f64) -> Partition {
        Partition::new(&Workload { rows, columns, cost, most_tasks: i64::MAX }, 2)
    }

    #[test]
    fn tasks_cover_the_space_and_none_is_empty() {
        for rows in [0, 1, 2, 3, 15, 16, 17, 1000] {
            for columns in [0, 1, 2, 63, 64, 65, 1000, i64::MAX] {
                for cost in [0.0, 1e-3, 1.0, f64::INFINITY, f64::NAN] {
                    let Partition { tasks, rows_per_task, pieces, columns_per_piece } = cut(rows, columns, cost);
                    assert_eq!(tasks, divide_up(rows, rows_per_task) * pieces);
                    assert!(pieces == 1 || rows_per_task == 1);
                    assert!(columns == 0 || pieces == divide_up(columns, columns_per_piece));
                }
            }
        }
    }

    #[test]
    fn little_work_is_one_task() {
        assert_eq!(cut(1, 1000, 1e-4).tasks, 1);
    }

    #[test]
    fn work_of_unknown_cost_is_spread_even_if_it_has_few_points() {
        assert_eq!(cut(1, 2, f64::INFINITY).tasks, 2);
    }

    #[test]
    fn long_rows_are_cut_into_whole_gangs() {
        let partition = cut(1, 1_000_003, 1.0);
        assert_eq!((partition.tasks, partition.columns_per_piece % GANG), (64, 0));
    }
}
