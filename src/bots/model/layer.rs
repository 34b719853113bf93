//! A layer's whole numbers and their arithmetic, in the widest registers that the processor has.

use crate::inputs::layout::{FRACTION_BITS, WIDTH};
use crate::support::cpu::{HAS_VECTORS, Lanes};
use bytemuck::{Zeroable, cast, cast_slice, cast_slice_mut, pod_read_unaligned};

/// So many running sums stay in registers on every processor. Longer rows are worked through in blocks.
const REGISTERS: usize = 8;

/// A layer, or a row of weights.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [i16; WIDTH]);

/// For each column, a sum of products of two numbers, and so with twice the fraction bits.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Sums(pub(super) [i32; WIDTH]);

/// How many registers a row fills.
pub(super) const fn registers<L: Lanes>() -> usize {
    size_of::<Row>() / size_of::<L::Register>()
}

/// For each byte, the places of its set bits, one in each byte of the entry from the lowest up.
static PLACES_OF_BITS: [u64; 256] = {
    let (mut table, mut byte) = ([0; 256], 1usize);
    while byte < 256 {
        // A byte is its lowest bit and the rest, which is smaller and so already in the table.
        table[byte] = byte.trailing_zeros() as u64 | table[byte & (byte - 1)] << 8;
        byte += 1;
    }
    table
};

/// Each column's number times 256, the bytes in a row, so that it need not be multiplied to find the row.
static OFFSETS: Row = {
    let (mut offsets, mut column) = (Row::ZERO, 0);
    while column < WIDTH {
        offsets.0[column] = (column << 8) as i16;
        column += 1;
    }
    offsets
};

/// A layer's numbers that are above 0, about a tenth of them, and their offsets. A whole register is written at
/// once, so there is room to spare.
pub(super) struct Active {
    numbers: [i16; WIDTH + 32],
    offsets: [i16; WIDTH + 32],
    count: usize,
}

impl Active {
    pub(super) const NONE: Self = Self {
        numbers: [0; WIDTH + 32],
        offsets: [0; WIDTH + 32],
        count: 0,
    };

    /// Lists the numbers of `layer`, with as few branches as can be: the processor could not predict them.
    #[inline(always)]
    pub(super) fn list<L: Lanes>(&mut self, lanes: L, layer: &Row) {
        let (width, mut count) = (WIDTH / registers::<L>(), 0);
        let (mut columns, mut is_compressed) = ([0; WIDTH + 8], false);
        for register in 0..registers::<L>() {
            let numbers = layer.get::<L>(register);
            let bits = lanes.positives(numbers);
            if let Some([numbers, offsets]) = lanes.compress(numbers, OFFSETS.get::<L>(register)) {
                self.numbers[count % WIDTH..][..width].copy_from_slice(cast_slice(&[numbers]));
                self.offsets[count % WIDTH..][..width].copy_from_slice(cast_slice(&[offsets]));
                (count, is_compressed) = (count + bits.count_ones() as usize, true);
                continue;
            }
            for first in (0..width).step_by(8) {
                let byte = (bits >> first) as u8;
                let before = u64::from_le_bytes([(register * width + first) as u8; 8]);
                let eight = PLACES_OF_BITS[usize::from(byte)] + before;
                columns[count % WIDTH..][..8].copy_from_slice(&eight.to_le_bytes());
                count += byte.count_ones() as usize;
            }
        }
        if !is_compressed {
            for (place, &column) in columns[..count].iter().enumerate() {
                self.numbers[place] = layer.0[usize::from(column) % WIDTH];
                self.offsets[place] = i16::from(column) << 8;
            }
        }
        // If the count is odd, this is the last number's partner.
        (self.numbers[count], self.count) = (0, count);
    }

    /// Two numbers at a time, with their columns.
    #[inline(always)]
    pub(super) fn pairs(&self) -> impl Iterator<Item = ([i16; 2], [usize; 2])> {
        let column = |offset: i16| (offset as usize >> 8) % WIDTH;
        let numbers = &self.numbers.as_chunks().0[..self.count.div_ceil(2)];
        let pairs = numbers.iter().zip(self.offsets.as_chunks::<2>().0);
        pairs.map(move |(&numbers, offsets)| (numbers, [column(offsets[0]), column(offsets[1])]))
    }
}

impl Row {
    pub(super) const ZERO: Self = Self([0; WIDTH]);

    #[inline(always)]
    fn get<L: Lanes>(&self, register: usize) -> L::Register {
        let width = WIDTH / registers::<L>();
        pod_read_unaligned(cast_slice(&self.0[register * width..][..width]))
    }

    /// `size` registers in a row. Within them the compiler knows each distance, and need not work addresses out.
    #[inline(always)]
    fn block<L: Lanes>(&self, block: usize, size: usize) -> &[L::Register] {
        &cast_slice(&self.0)[block * size..][..size]
    }

    #[inline(always)]
    fn registers_mut<L: Lanes>(&mut self) -> &mut [L::Register] {
        cast_slice_mut(&mut self.0)
    }

    #[inline(always)]
    pub(super) fn add<L: Lanes>(&mut self, lanes: L, other: &Self) {
        for (place, register) in self.registers_mut::<L>().iter_mut().enumerate() {
            *register = lanes.add(*register, other.get::<L>(place));
        }
    }

    /// Sets the negative numbers to 0.
    #[inline(always)]
    pub(super) fn rectify<L: Lanes>(&mut self, lanes: L) {
        for register in self.registers_mut::<L>() {
            *register = lanes.rectify(*register);
        }
    }

    /// Becomes `start` plus the `picked` rows of `table`.
    #[inline(always)]
    pub(super) fn set_to_sum<L: Lanes>(
        &mut self,
        lanes: L,
        start: &Self,
        table: &[Self],
        picked: &[u16],
    ) {
        if !HAS_VECTORS {
            return *self = start.sum_in_words(table, picked);
        }
        let size = REGISTERS.min(registers::<L>());
        for (block, results) in self.registers_mut::<L>().chunks_exact_mut(size).enumerate() {
            let mut running: [L::Register; REGISTERS] = Zeroable::zeroed();
            for (place, sum) in running[..size].iter_mut().enumerate() {
                *sum = start.get::<L>(block * size + place);
            }
            for &row in picked {
                let row = &table[usize::from(row)];
                for (place, sum) in running[..size].iter_mut().enumerate() {
                    *sum = lanes.add(*sum, row.get::<L>(block * size + place));
                }
            }
            results.copy_from_slice(&running[..size]);
        }
    }

    /// The same sum without vectors, four columns at a time in 64-bit words.
    pub(super) fn sum_in_words(mut self, table: &[Self], picked: &[u16]) -> Self {
        const EVEN_COLUMNS: u64 = 0x0000_ffff_0000_ffff;
        /// So many words' sums stay in registers.
        const WORDS: usize = 4;
        let blocks = self.0.as_chunks_mut::<{ 4 * WORDS }>().0;
        for (block, columns) in blocks.iter_mut().enumerate() {
            let mut all: [u64; WORDS] = cast(*columns);
            let mut even = all.map(|word| word & EVEN_COLUMNS);
            for &row in picked {
                let words: [u64; WORDS] =
                    cast(table[usize::from(row)].0.as_chunks::<{ 4 * WORDS }>().0[block]);
                for index in 0..WORDS {
                    all[index] = all[index].wrapping_add(words[index]);
                    even[index] += words[index] & EVEN_COLUMNS;
                }
            }
            // A column carries into its neighbour. The even columns alone have room for their carries, and so have
            // the odd ones, which are what is left of the whole.
            for index in 0..WORDS {
                all[index] = even[index] & EVEN_COLUMNS
                    | all[index].wrapping_sub(even[index]) & !EVEN_COLUMNS;
            }
            *columns = cast(all);
        }
        self
    }

    /// Becomes the layer that follows from `sums` and `bias`.
    #[inline(always)]
    pub(super) fn set_to_layer<L: Lanes>(&mut self, lanes: L, sums: &Sums, bias: &Self) {
        let sums: &[[L::Register; 2]] = cast_slice(&sums.0);
        for (place, register) in self.registers_mut::<L>().iter_mut().enumerate() {
            let narrow = lanes.narrow(sums[place], FRACTION_BITS);
            *register = lanes.rectify(lanes.add(narrow, bias.get::<L>(place)));
        }
    }

    /// The sum of this layer's products with the sum of some `rows`.
    #[inline(always)]
    pub(super) fn dot<L: Lanes>(&self, lanes: L, rows: &[&Self]) -> f32 {
        let mut sums = L::Register::zeroed();
        for place in 0..registers::<L>() {
            let mut weights = L::Register::zeroed();
            for row in rows {
                weights = lanes.add(weights, row.get::<L>(place));
            }
            sums = lanes.add_dot(sums, self.get::<L>(place), weights);
        }
        let mut total = 0i32;
        for bytes in bytemuck::bytes_of(&sums).as_chunks().0 {
            total = total.wrapping_add(i32::from_ne_bytes(*bytes));
        }
        total as f32 / (1 << (2 * FRACTION_BITS)) as f32
    }
}

impl Sums {
    pub(super) const ZERO: Self = Self([0; WIDTH]);

    /// Adds each of the `inputs` times its row of `matrix`.
    #[inline(always)]
    pub(super) fn add_product<L: Lanes>(
        &mut self,
        lanes: L,
        inputs: &Active,
        matrix: &[Row; WIDTH],
    ) {
        const PAIRS: usize = REGISTERS / 2;
        let blocks: &mut [[[L::Register; 2]; PAIRS]] = cast_slice_mut(&mut self.0);
        for (block, results) in blocks.iter_mut().enumerate() {
            let mut running = *results;
            for (factors, [upper, lower]) in inputs.pairs() {
                let upper = matrix[upper].block::<L>(block, PAIRS);
                let lower = matrix[lower].block::<L>(block, PAIRS);
                for (place, sums) in running.iter_mut().enumerate() {
                    *sums = lanes.add_products(*sums, [upper[place], lower[place]], factors);
                }
            }
            *results = running;
        }
    }
}
