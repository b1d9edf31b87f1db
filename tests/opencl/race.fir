-- A scatter whose writes all go to one element. It shows that Oclgrind is watching.
entry("main", {n: i64}, []i64)
entry_main (n_1 : i64) : {[1i64]i64} = {
  let {zeros_2 : [1i64]i64} = replicate([1i64], 0i64)
  let {last_3 : [1i64]i64} = segmap(thread; ; grid=1i64; blocksize=64i64) (i_4 < n_1) (~flat_5) : {[1i64]i64} {
    return {zeros_2 with ([0i64] = i_4)}
  }
  in {last_3}
}
