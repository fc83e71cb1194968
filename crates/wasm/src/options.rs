//! A JavaScript object of options. Each fills the core's setting of the same name.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use wordladder_core::settings;

use crate::{failure::Failure, notice::camel_case};

/// The options that have not been taken yet, under the core's names.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options(Map<String, Value>);

impl Options {
    pub fn parse(json: &str) -> Result<Self, Failure> {
        if json == "{}" {
            return Ok(Self::default());
        }
        let options: Map<String, Value> = from_json(json)?;
        Ok(Self::of(options.into_iter().map(|(name, value)| (snake_case(&name), value))))
    }

    /// Each `collect` into a map would add a whole sort to the module that a first visit fetches.
    fn of(entries: impl Iterator<Item = (String, Value)>) -> Self {
        let mut options = Self::default();
        options.0.extend(entries);
        options
    }

    /// Takes out those of these names.
    pub fn take<T: Default + DeserializeOwned>(&mut self, names: &[&str]) -> Result<T, Failure> {
        let taken = Self::of(names.iter().filter_map(|&name| self.0.remove_entry(name)));
        if taken.is_empty() { Ok(T::default()) } else { taken.fill() }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.0.insert(name.into(), value.into());
        self
    }

    pub fn fill<T: DeserializeOwned>(self) -> Result<T, Failure> {
        Ok(settings::fill(self.0)?)
    }
}

/// What JavaScript calls the settings of a request.
pub fn option_names<T: Default + Serialize>() -> Vec<String> {
    settings::names::<T>().iter().map(|name| camel_case(name)).collect()
}

fn snake_case(camel_case: &str) -> String {
    let mut name = String::new();
    for letter in camel_case.chars() {
        name.extend(letter.is_ascii_uppercase().then_some('_'));
        name.push(letter.to_ascii_lowercase());
    }
    name
}

pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, Failure> {
    serde_json::from_str(json).map_err(|error| {
        // The place is in a text that the caller never saw.
        let message = error.to_string();
        Failure::refused(message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause))
    })
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}
