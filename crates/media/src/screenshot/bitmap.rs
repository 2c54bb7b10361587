//! A picture as opaque pixels.

/// Red, green and blue.
pub type Colour = [u8; 3];

#[derive(Debug, PartialEq, Eq)]
pub struct Bitmap {
    width: u32,
    height: u32,
    bytes: Vec<u8>,
}

impl Bitmap {
    /// `bytes` holds each pixel's colour, row by row.
    pub fn new(width: u32, height: u32, bytes: Vec<u8>) -> Self {
        debug_assert_eq!(bytes.len(), 3 * width as usize * height as usize);
        Self { width, height, bytes }
    }

    pub fn from_fn(width: u32, height: u32, colour_at: impl Fn(u32, u32) -> Colour) -> Self {
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            pixels.extend((0..width).map(|x| colour_at(x, y)));
        }
        Self::new(width, height, pixels.into_flattened())
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    /// Row by row.
    pub fn pixels(&self) -> &[Colour] {
        self.bytes.as_chunks().0
    }

    pub fn at(&self, x: u32, y: u32) -> Colour {
        self.pixels()[(y * self.width + x) as usize]
    }

    /// Each square of `factor` pixels a side becomes one pixel of its mean colour.
    pub fn shrunk(self, factor: u32) -> Self {
        if factor == 1 {
            return self;
        }
        let stretch = |at: u32, length: u32| at * factor..length.min((at + 1) * factor);
        Self::from_fn(self.width.div_ceil(factor), self.height.div_ceil(factor), |x, y| {
            let (mut sums, mut count) = ([0; 3], 0);
            for y in stretch(y, self.height) {
                for x in stretch(x, self.width) {
                    let colour = self.at(x, y);
                    sums = [0, 1, 2].map(|channel| sums[channel] + u32::from(colour[channel]));
                    count += 1;
                }
            }
            sums.map(|sum| ((sum + count / 2) / count) as u8)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shrinking_takes_means_also_of_the_squares_that_the_edge_cuts_short() {
        let picture = Bitmap::from_fn(3, 3, |x, y| [10 * x as u8, 10 * y as u8, 255]);
        let means = [[5, 5, 255], [20, 5, 255], [5, 20, 255], [20, 20, 255]];
        assert_eq!(picture.shrunk(2).pixels(), means);
    }
}
