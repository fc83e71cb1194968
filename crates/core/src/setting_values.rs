//! The types that a setting's value deserializes into, each by the parser of its text.

use serde::{Deserialize, Deserializer, de::Error as _};

use crate::{
    Age, ClueStyle, Dictionary, Difficulty, Error, Grades, Lexicon, Method, Moves, Rung, Split,
    Word,
    settings::{joined, whole},
};

macro_rules! deserialize_by_parsing {
    ($($type:ty: $text:expr,)*) => {$(
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(given: D) -> Result<Self, D::Error> {
                $text(given)?.parse().map_err(|error: Error| D::Error::custom(error))
            }
        }
    )*};
}

deserialize_by_parsing! {
    Word: String::deserialize,
    Rung: String::deserialize,
    Method: String::deserialize,
    Lexicon: String::deserialize,
    Dictionary: String::deserialize,
    Difficulty: String::deserialize,
    Split: String::deserialize,
    ClueStyle: String::deserialize,
    Grades: joined,
    Moves: joined,
    Age: |given| whole(given).map(|years| years.to_string()),
}
