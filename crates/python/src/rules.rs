//! The rules that most methods take as keywords. `_native.pyi` has their types.

use pyo3::{exceptions::PyTypeError, prelude::*, types::PyDict};
use wordladder_core::{Moves, Rules};

use crate::arguments::{Joined, Words};

/// The `**rules` of a call.
pub type Given<'py> = Bound<'py, PyDict>;

#[inline]
pub fn parse(given: Option<&Given>) -> PyResult<Rules> {
    Ok(with_moves(given)?.0)
}

/// Also says which moves were asked for, since puzzles that record their own must agree with them.
pub fn with_moves(given: Option<&Given>) -> PyResult<(Rules, Option<Moves>)> {
    let (mut rules, mut moves) = (Rules::default(), None);
    for (name, value) in given.into_iter().flatten() {
        match name.extract()? {
            "moves" => moves = value.extract::<Option<Joined>>()?.map(Joined::parse).transpose()?,
            "avoid" => rules.avoid = value.extract::<Option<Words>>()?.unwrap_or_default().0,
            "common" => rules.common = value.extract()?,
            "clean" => rules.clean = value.extract()?,
            name => {
                return Err(PyTypeError::new_err(format!("unexpected keyword argument '{name}'")));
            }
        }
    }
    Ok((rules.moves(moves.unwrap_or_default()), moves))
}
