-- Blends bytes in 16 bits, with a division by a constant, while they are in cache.
-- dataset: -g [300000]u8 -g [300000]u8 -g [300000]u8
def blend (front: u8) (back: u8) (alpha: u8) : u8 =
  u8.u16 ((u16.u8 front * u16.u8 alpha + u16.u8 back * (255 - u16.u8 alpha)) / 255)

def main [n] (front: [n]u8) (back: [n]u8) (alpha: [n]u8) : [n]u8 =
  iterate 100 (\image -> map3 blend image back alpha) front
