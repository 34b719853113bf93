//! Who is asked for the contract, and what they may answer.

use super::Contract;

#[derive(Clone, Debug)]
pub enum Calling {
    Drawn,
    Schieber {
        push_back: bool,
    },
    /// Each row's contracts and factor, and the rows that each team has filled.
    Coiffeur {
        rows: Vec<(Vec<Contract>, u32)>,
        filled: [Vec<usize>; 2],
    },
}

impl Calling {
    /// The seats that are asked if everybody pushes. The last one must call.
    pub fn asked(&self, forehand: usize) -> Vec<usize> {
        let partner = (forehand + 2) % 4;
        match self {
            Calling::Drawn => vec![],
            Calling::Schieber { push_back: false } => vec![forehand, partner],
            Calling::Schieber { push_back: true } => vec![forehand, partner, forehand],
            Calling::Coiffeur { rows, filled } => {
                let round = (forehand..forehand + 4).map(|seat| seat % 4);
                let mut asked: Vec<usize> = round
                    .filter(|seat| filled[seat % 2].len() < rows.len())
                    .collect();
                asked.push(asked[0]);
                asked
            }
        }
    }

    /// The contracts that a seat may call, in Coiffeur each with its row.
    pub fn choices(&self, seat: usize, contracts: &[Contract]) -> Vec<(Contract, Option<usize>)> {
        let Calling::Coiffeur { rows, filled } = self else {
            return contracts.iter().map(|&contract| (contract, None)).collect();
        };
        let open = (0..rows.len()).filter(|row| !filled[seat % 2].contains(row));
        open.flat_map(|row| {
            rows[row]
                .0
                .iter()
                .map(move |&contract| (contract, Some(row)))
        })
        .collect()
    }
}
