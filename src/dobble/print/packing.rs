//! Packs turned rectangles of varied size into the unit circle.
//!
//! Only exactly rounded arithmetic is used, and no sine from the system, so every platform gets the same cards.

use crate::Rng;

/// The space between two symbols.
const GAP: f64 = 0.04;
/// The smallest symbol of a card against the largest, by length.
const SMALLEST: f64 = 0.58;
/// The longest that a symbol starts out: a long word right across the card would leave no room for other ones.
const LONGEST: f64 = 1.75;
/// The area that is tried first, before the weights. It is a little more than will fit.
const FIRST_AREA: f64 = 2.8;
const SHRINKING: f64 = 0.97;
const GROWTH: f64 = 1.007;
const TRIES_TO_PLACE: usize = 120;
const ROUNDS_OF_GROWTH: usize = 36;
const TRIES_TO_GROW: usize = 10;

/// The cosine and sine of each whole degree.
const DIRECTIONS: [Vector; 360] = {
    let step = Vector {
        x: 0.999_847_695_156_391_3,
        y: 0.017_452_406_437_283_51,
    };
    let mut table = [Vector { x: 1.0, y: 0.0 }; 360];
    let mut degree = 1;
    while degree < 360 {
        let Vector { x, y } = table[degree - 1];
        table[degree] = Vector {
            x: x * step.x - y * step.y,
            y: x * step.y + y * step.x,
        };
        degree += 1;
    }
    table
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Vector {
    pub(super) x: f64,
    pub(super) y: f64,
}

impl Vector {
    fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// A random point in the unit circle.
    fn random(rng: &mut Rng) -> Self {
        let mut coordinate = || rng.below(2001) as f64 / 1000.0 - 1.0;
        loop {
            let point = Self {
                x: coordinate(),
                y: coordinate(),
            };
            if point.dot(point) < 1.0 {
                return point;
            }
        }
    }
}

/// A rectangle that is scaled, turned and moved into the circle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    pub(super) center: Vector,
    pub(super) degrees: usize,
    pub(super) scale: f64,
    /// Half the width and height, before scaling.
    half: Vector,
    /// Half the diagonal, before scaling.
    radius: f64,
}

impl Placement {
    fn axes(&self) -> [Vector; 2] {
        let along = DIRECTIONS[self.degrees];
        [
            along,
            Vector {
                x: -along.y,
                y: along.x,
            },
        ]
    }

    /// How far the rectangle reaches from its center in `direction`, before scaling.
    fn reach(&self, direction: Vector) -> f64 {
        let [along, across] = self.axes();
        self.half.x * along.dot(direction).abs() + self.half.y * across.dot(direction).abs()
    }

    /// The scale at which the farthest corner touches the circle: the root of |center + scale · corner|² = 1.
    fn room_in_circle(&self) -> f64 {
        let (corner, outward, inside) = (
            self.half.dot(self.half),
            self.reach(self.center),
            1.0 - self.center.dot(self.center),
        );
        if inside > 0.0 {
            ((outward * outward + corner * inside).sqrt() - outward) / corner
        } else {
            0.0
        }
    }

    /// The largest scale up to `most` that keeps the gap to `other`.
    fn room_beside(&self, other: &Self, most: f64) -> f64 {
        let between = Vector {
            x: other.center.x - self.center.x,
            y: other.center.y - self.center.y,
        };
        let surely_apart = most * self.radius + other.scale * other.radius + GAP;
        if between.dot(between) >= surely_apart * surely_apart {
            return most;
        }
        // Two rectangles are apart if one of their axes separates them.
        let room = |axis: Vector| {
            (between.dot(axis).abs() - other.scale * other.reach(axis) - GAP) / self.reach(axis)
        };
        self.axes()
            .into_iter()
            .chain(other.axes())
            .map(room)
            .fold(0.0, f64::max)
            .min(most)
    }

    /// The largest scale that fits here, if it is at least `needed`.
    fn room(&self, others: &[Self], needed: f64) -> Option<f64> {
        let enough = |room: f64| (room >= needed).then_some(room);
        others
            .iter()
            .try_fold(enough(self.room_in_circle())?, |room, other| {
                enough(self.room_beside(other, room))
            })
    }

    /// This rectangle moved and turned at random; a `boldness` of 1 may carry it half across the circle.
    fn nudged(self, boldness: f64, rng: &mut Rng) -> Self {
        let step = Vector::random(rng);
        let center = Vector {
            x: self.center.x + boldness * step.x,
            y: self.center.y + boldness * step.y,
        };
        Self {
            center,
            degrees: (self.degrees + 354 + rng.below(13)) % 360,
            ..self
        }
    }
}

/// A place for each of some rectangles, given as width and height.
pub(super) fn pack(sizes: &[Vector], rng: &mut Rng) -> Vec<Placement> {
    let count = sizes.len();
    let mut weights: Vec<f64> = (0..count)
        .map(|step| 1.0 - (1.0 - SMALLEST) * step as f64 / count as f64)
        .collect();
    rng.shuffle(&mut weights);
    // A long text gets more area than a short one, so that it stays legible, but not in proportion.
    let share = |size: &Vector| (size.x * size.y).sqrt().sqrt();
    let area_per_share = FIRST_AREA / sizes.iter().map(share).sum::<f64>();
    let start = |(index, (size, weight)): (usize, (&Vector, f64))| {
        let by_area = (area_per_share * share(size) / (size.x * size.y)).sqrt();
        let scale = (weight * by_area).min(LONGEST / size.x.max(size.y));
        let half = Vector {
            x: size.x / 2.0,
            y: size.y / 2.0,
        };
        (
            index,
            Placement {
                center: Vector { x: 0.0, y: 0.0 },
                degrees: 0,
                scale,
                half,
                radius: half.dot(half).sqrt(),
            },
        )
    };
    let mut wanted: Vec<(usize, Placement)> =
        sizes.iter().zip(weights).enumerate().map(start).collect();
    let length = |placement: &Placement| placement.scale * placement.radius;
    wanted.sort_by(|(_, a), (_, b)| length(b).total_cmp(&length(a)));

    let mut placed = loop {
        match scatter(wanted.iter().map(|&(_, placement)| placement), rng) {
            Some(placed) => break placed,
            None => wanted
                .iter_mut()
                .for_each(|(_, placement)| placement.scale *= SHRINKING),
        }
    };
    grow(&mut placed, rng);
    let mut in_order: Vec<_> = wanted.iter().map(|&(index, _)| index).zip(placed).collect();
    in_order.sort_by_key(|&(index, _)| index);
    in_order
        .into_iter()
        .map(|(_, placement)| placement)
        .collect()
}

/// Drops each rectangle on a random free spot, unless one finds none.
fn scatter(wanted: impl Iterator<Item = Placement>, rng: &mut Rng) -> Option<Vec<Placement>> {
    let mut placed = Vec::new();
    for placement in wanted {
        let mut spots = (0..TRIES_TO_PLACE).map(|_| Placement {
            center: Vector::random(rng),
            degrees: rng.below(360),
            ..placement
        });
        placed.push(spots.find(|spot| spot.room(&placed, spot.scale).is_some())?);
    }
    Some(placed)
}

/// Lets each rectangle in turn drift to where it has more room, and grow a little if it can.
fn grow(placed: &mut [Placement], rng: &mut Rng) {
    for _ in 0..ROUNDS_OF_GROWTH {
        for _ in 0..placed.len() {
            placed.rotate_left(1);
            let Some((moving, others)) = placed.split_last_mut() else {
                return;
            };
            let mut room = moving.room(others, moving.scale).unwrap_or(moving.scale);
            for attempt in 1..=TRIES_TO_GROW {
                let nudged = moving.nudged(1.0 / (attempt * attempt) as f64, rng);
                if let Some(more) = nudged.room(others, room) {
                    (*moving, room) = (nudged, more);
                }
            }
            moving.scale = room.min(moving.scale * GROWTH);
        }
    }
}
