//! Comparing choices on the same sampled deals, and dropping those that are clearly behind.

/// What one sampled deal says.
pub(super) struct Trial {
    pub(super) weight: f64,
    /// Of each choice that is still running.
    pub(super) utilities: [f64; 9],
    pub(super) points: [f64; 9],
}

/// The networks' opinion of the choices, in points, and how far to trust it.
#[derive(Clone, Copy)]
pub(super) struct Prior {
    pub(super) values: [f64; 9],
    /// How far a difference between two values is usually off.
    pub(super) error: f64,
    /// The share of the values that counts whatever the trials say. A partner reads most from the expected card.
    pub(super) lasting: f64,
}

/// A choice drops out when it is this many standard errors short of gaining `NEGLIGIBLE` on the leader.
const CONFIDENCE: f64 = 2.2;
const NEGLIGIBLE: f64 = 0.1;

/// One imagined trial with this squared difference keeps a few equal results from looking certain.
const IMAGINED_SQUARE: f64 = 400.0;

pub(super) struct Race {
    prior: Prior,
    count: usize,
    running: Vec<usize>,
    leader: usize,
    /// How far each choice is behind the leader, or was when it dropped out.
    behind: [f64; 9],
    weight: f64,
    squared_weight: f64,
    utilities: [f64; 9],
    products: [[f64; 9]; 9],
    points: [f64; 9],
}

impl Race {
    pub(super) fn new(count: usize, prior: Prior) -> Self {
        let leader = (0..count)
            .max_by(|&a, &b| prior.values[a].total_cmp(&prior.values[b]))
            .unwrap_or(0);
        let (behind, weight, squared_weight, utilities, products, points) = Default::default();
        Self {
            prior,
            count,
            running: (0..count).collect(),
            leader,
            behind,
            weight,
            squared_weight,
            utilities,
            products,
            points,
        }
    }

    pub(super) fn running(&self) -> &[usize] {
        &self.running
    }

    pub(super) fn add(&mut self, trial: &Trial) {
        self.weight += trial.weight;
        self.squared_weight += trial.weight * trial.weight;
        for &choice in &self.running {
            let weighted = trial.weight * trial.utilities[choice];
            self.utilities[choice] += weighted;
            self.points[choice] += trial.weight * trial.points[choice];
            self.running.iter().for_each(|&other| {
                self.products[choice][other] += weighted * trial.utilities[other]
            });
        }
    }

    /// What `choice` gains on the leader, by the trials and the prior together, and the standard error of that.
    fn gain(&self, choice: usize) -> (f64, f64) {
        let (leader, products) = (self.leader, &self.products);
        let trials = self.weight * self.weight / self.squared_weight;
        let mean = (self.utilities[choice] - self.utilities[leader]) / self.weight;
        let mean_square = (products[choice][choice] - 2.0 * products[choice][leader]
            + products[leader][leader])
            / self.weight;
        let variance = ((mean_square - mean * mean).max(0.0) + IMAGINED_SQUARE / trials) / trials;
        let (prior, prior_variance) = (
            self.prior.values[choice] - self.prior.values[leader],
            self.prior.error * self.prior.error,
        );
        let belief = prior_variance / (prior_variance + variance);
        (
            belief * mean + (1.0 - belief + self.prior.lasting) * prior,
            (belief * variance).sqrt(),
        )
    }

    /// Names a new leader if there is one, and drops the hopeless.
    pub(super) fn review(&mut self) {
        let gains = self
            .running
            .iter()
            .map(|&choice| (choice, self.gain(choice).0));
        self.leader = gains
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(self.leader, |(choice, _)| choice);
        for choice in core::mem::take(&mut self.running) {
            let (gain, error) = self.gain(choice);
            self.behind[choice] = (-gain).max(0.0);
            if choice == self.leader || gain + CONFIDENCE * error > NEGLIGIBLE {
                self.running.push(choice);
            }
        }
    }

    /// The choices from the best down, each with the leader's mean points less `scale` times its distance.
    pub(super) fn standings(&self, scale: f64) -> Vec<(usize, f64)> {
        let mut choices: Vec<usize> = (0..self.count).collect();
        choices.sort_by(|&a, &b| {
            (a != self.leader)
                .cmp(&(b != self.leader))
                .then(self.behind[a].total_cmp(&self.behind[b]))
        });
        let best = self.points[self.leader] / self.weight;
        choices
            .into_iter()
            .map(|choice| (choice, (best - scale * self.behind[choice]).max(0.0)))
            .collect()
    }
}
