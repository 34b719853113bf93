//! Addition and multiplication of the numbers below some order, as tables.

use std::iter::successors;

/// The least prime factor of `number`, which is at least 2.
pub(super) fn least_prime_factor(number: usize) -> usize {
    (2..number)
        .find(|&factor| number.is_multiple_of(factor))
        .unwrap_or(number)
}

/// Whether `number` is a prime to the power of 0 or more.
pub(super) fn is_prime_power(number: usize) -> bool {
    let prime = least_prime_factor(number).max(2);
    successors(Some(1), |power| Some(power * prime)).find(|&power| power >= number) == Some(number)
}

/// A commutative ring on `0..order`.
pub(super) struct Ring {
    order: usize,
    sums: Vec<usize>,
    products: Vec<usize>,
}

impl Ring {
    /// The integers modulo `order`, which are a field only if that is prime.
    pub(super) fn modulo(order: usize) -> Self {
        Self::tabulate(order, |a, b| (a + b) % order, |a, b| a * b % order)
    }

    /// The finite field with `order` elements, a prime power.
    ///
    /// An element is a polynomial over the integers modulo the prime, with its coefficients as digits in that base.
    pub(super) fn field(order: usize) -> Self {
        let prime = least_prime_factor(order);
        // The polynomial a + factor · b.
        let combine = |a: usize, factor: usize, b: usize| -> usize {
            let places =
                successors(Some(1), |place| Some(place * prime)).take_while(|&place| place < order);
            places
                .map(|place| (a / place + factor * (b / place)) % prime * place)
                .sum()
        };
        // Multiplying by x shifts the digits, and the one that overflows comes back as a multiple of `carry`.
        // If the powers of x run through every element but 0, each has an inverse, and the ring is a field.
        let powers = (1..order)
            .map(|carry| {
                let times_x =
                    |&a: &usize| Some(combine(a * prime % order, a * prime / order, carry));
                successors(Some(1), times_x).take(order).collect::<Vec<_>>()
            })
            .find(|powers| powers[order - 1] == 1 && !powers[1..order - 1].contains(&1))
            .expect("every finite field has a primitive polynomial");

        let mut logarithms = vec![0; order];
        for (exponent, &power) in powers[..order - 1].iter().enumerate() {
            logarithms[power] = exponent;
        }
        let multiply = |a: usize, b: usize| match a * b {
            0 => 0,
            _ => powers[(logarithms[a] + logarithms[b]) % (order - 1)],
        };
        Self::tabulate(order, |a, b| combine(a, 1, b), multiply)
    }

    fn tabulate(
        order: usize,
        add: impl Fn(usize, usize) -> usize,
        multiply: impl Fn(usize, usize) -> usize,
    ) -> Self {
        let pairs = (0..order).flat_map(|a| (0..order).map(move |b| (a, b)));
        let (sums, products) = pairs.map(|(a, b)| (add(a, b), multiply(a, b))).unzip();
        Self {
            order,
            sums,
            products,
        }
    }

    pub(super) fn order(&self) -> usize {
        self.order
    }

    pub(super) fn add(&self, a: usize, b: usize) -> usize {
        self.sums[a * self.order + b]
    }

    pub(super) fn multiply(&self, a: usize, b: usize) -> usize {
        self.products[a * self.order + b]
    }
}
