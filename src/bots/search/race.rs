//! Comparing choices on the same sampled deals, and dropping those that are clearly behind.

/// What a choice came to on one deal.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    /// What the search wants the most of, in card points.
    pub(super) utility: f64,
    /// What is shown to the user.
    pub(super) points: f64,
}

/// What one sampled deal says.
pub(super) struct Trial {
    pub(super) weight: f64,
    /// Of each choice that is still running, in order.
    pub(super) outcomes: Vec<Outcome>,
}

/// The networks' opinion of the choices, in points, and how far to trust it.
#[derive(Default)]
pub(super) struct Prior {
    pub(super) values: Vec<f64>,
    /// How far a difference between two values is usually off.
    pub(super) error: f64,
    /// What counts for each choice whatever the trials say.
    pub(super) bonuses: Vec<f64>,
    /// A choice that starts further behind is not tried.
    pub(super) reach: f64,
    /// How far two choices usually end apart on one deal. One imagined trial with this difference keeps a few equal
    /// results from looking certain.
    pub(super) spread: f64,
}

impl Prior {
    /// Puts all but `choices` out of reach, unless there are none.
    pub(super) fn only(mut self, choices: &[usize]) -> Self {
        let start = |prior: &Self, choice: usize| prior.values[choice] + prior.bonuses[choice];
        let starts = choices.iter().map(|&choice| start(&self, choice));
        if let Some(best) = starts.reduce(f64::max) {
            for other in (0..self.values.len()).filter(|other| !choices.contains(other)) {
                self.bonuses[other] -= (start(&self, other) - best).max(0.0) + self.reach + 1.0;
            }
        }
        self
    }
}

/// A choice drops out when it is this many standard errors short of gaining `NEGLIGIBLE` on the leader.
const CONFIDENCE: f64 = 2.2;
const NEGLIGIBLE: f64 = 0.1;

pub(super) struct Race {
    prior: Prior,
    running: Vec<usize>,
    /// Choices that are not tried, each with the one that is in its place, and how far it stays behind that.
    twins: Vec<(usize, usize, f64)>,
    leader: usize,
    drops_choices: bool,
    /// How far each choice is behind the leader, or was when it dropped out.
    behind: Vec<f64>,
    weight: f64,
    squared_weight: f64,
    /// Weighted sums over the trials. Those of two choices' products give the variance of their difference.
    utilities: Vec<f64>,
    products: Vec<Vec<f64>>,
    points: Vec<f64>,
}

impl Race {
    pub(super) fn new(prior: Prior) -> Self {
        let count = prior.values.len();
        let start = |choice: usize| prior.values[choice] + prior.bonuses[choice];
        let leader = (0..count)
            .max_by(|&a, &b| start(a).total_cmp(&start(b)))
            .unwrap_or(0);
        let behind: Vec<f64> = (0..count)
            .map(|choice| start(leader) - start(choice))
            .collect();
        Self {
            running: (0..count)
                .filter(|&choice| behind[choice] <= prior.reach)
                .collect(),
            twins: Vec::new(),
            prior,
            leader,
            drops_choices: true,
            behind,
            weight: 0.0,
            squared_weight: 0.0,
            utilities: vec![0.0; count],
            products: vec![vec![0.0; count]; count],
            points: vec![0.0; count],
        }
    }

    /// Of two running choices that `are_alike`, tries only the one that starts ahead.
    pub(super) fn without_twins(mut self, are_alike: impl Fn(usize, usize) -> bool) -> Self {
        if !self.drops_choices {
            return self;
        }
        let mut best_first = core::mem::take(&mut self.running);
        best_first.sort_by(|&a, &b| self.order(a, b));
        for choice in best_first {
            match self.running.iter().find(|&&other| are_alike(choice, other)) {
                Some(&twin) => {
                    self.twins
                        .push((choice, twin, self.behind[choice] - self.behind[twin]))
                }
                None => self.running.push(choice),
            }
        }
        self
    }

    /// A race of two choices, in which neither drops out.
    pub(super) fn between(prior: Prior, choices: [usize; 2]) -> Self {
        Self {
            running: choices.into(),
            leader: choices[0],
            drops_choices: false,
            ..Self::new(prior)
        }
    }

    pub(super) fn leader(&self) -> usize {
        self.leader
    }

    pub(super) fn running(&self) -> &[usize] {
        &self.running
    }

    pub(super) fn add(&mut self, trial: &Trial) {
        self.weight += trial.weight;
        self.squared_weight += trial.weight * trial.weight;
        for (&choice, outcome) in self.running.iter().zip(&trial.outcomes) {
            let weighted = trial.weight * outcome.utility;
            self.utilities[choice] += weighted;
            self.points[choice] += trial.weight * outcome.points;
            for (&other, others_outcome) in self.running.iter().zip(&trial.outcomes) {
                self.products[choice][other] += weighted * others_outcome.utility;
            }
        }
    }

    /// What `choice` has gained on `other` in the trials, and the variance of that mean.
    pub(super) fn difference(&self, choice: usize, other: usize) -> (f64, f64) {
        let on_other = |values: &[f64]| values[choice] - values[other];
        // Uneven weights are worth fewer trials than there are.
        let trials = self.weight * self.weight / self.squared_weight;
        let mean = on_other(&self.utilities) / self.weight;
        let squares = on_other(&self.products[choice]) - on_other(&self.products[other]);
        let imagined = self.prior.spread * self.prior.spread / trials;
        (
            mean,
            ((squares / self.weight - mean * mean).max(0.0) + imagined) / trials,
        )
    }

    /// What `choice` gains on the leader, by the trials and the prior together, and the standard error of that.
    fn gain(&self, choice: usize) -> (f64, f64) {
        let (prior, (mean, variance)) = (&self.prior, self.difference(choice, self.leader));
        let on_leader = |values: &[f64]| values[choice] - values[self.leader];
        // Each of the two estimates counts by how exact it is.
        let trust = prior.error * prior.error / (prior.error * prior.error + variance);
        let gain = trust * mean + (1.0 - trust) * on_leader(&prior.values);
        (gain + on_leader(&prior.bonuses), (trust * variance).sqrt())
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
            let has_hope = choice == self.leader || gain + CONFIDENCE * error > NEGLIGIBLE;
            if has_hope || !self.drops_choices {
                self.running.push(choice);
            }
        }
        for &(choice, twin, gap) in &self.twins {
            self.behind[choice] = self.behind[twin] + gap;
        }
    }

    /// The leader first, and then by how far a choice is behind.
    fn order(&self, a: usize, b: usize) -> core::cmp::Ordering {
        let leader_first = (a != self.leader).cmp(&(b != self.leader));
        leader_first.then(self.behind[a].total_cmp(&self.behind[b]))
    }

    /// The leader's mean points.
    pub(super) fn best_points(&self) -> f64 {
        self.points[self.leader] / self.weight
    }

    /// The choices from the best down, each with how far it is behind.
    pub(super) fn standings(&self) -> impl Iterator<Item = (usize, f64)> {
        let mut choices: Vec<usize> = (0..self.behind.len()).collect();
        choices.sort_by(|&a, &b| self.order(a, b));
        choices
            .into_iter()
            .map(|choice| (choice, self.behind[choice]))
    }
}
