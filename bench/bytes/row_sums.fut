-- Wrapping sums of rows that are a few vectors long.
-- dataset: -g [400000][100]i8
def main (rows: [][]i8) : []i8 = map i8.sum rows
