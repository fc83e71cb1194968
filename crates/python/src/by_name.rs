//! Fills the core's requests from keyword arguments, by name.

use pyo3::{
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
    types::{PyBool, PyDate, PyDateTime, PyDict, PyFloat, PyMapping, PyRange, PyString},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use wordladder_core::settings::{self, BadSetting};

use crate::arguments::{Natural, Span, items};

/// No setting has lists deeper than this, and a list can hold itself.
const MAX_DEPTH: usize = 4;

/// The keyword arguments of one call. Each is taken out as it is used.
pub struct Arguments<'py>(Bound<'py, PyDict>);

/// `from` is a keyword of Python's.
pub fn keyword(setting: &str) -> &str {
    match setting {
        "from" => "start",
        "to" => "end",
        other => other,
    }
}

impl<'py> Arguments<'py> {
    pub fn new(py: Python<'py>, given: Option<&Bound<'py, PyDict>>) -> PyResult<Self> {
        given.map_or_else(|| Ok(PyDict::new(py)), |given| given.copy()).map(Self)
    }

    pub fn py(&self) -> Python<'py> {
        self.0.py()
    }

    /// Reads an argument, unless it is absent or `None`.
    pub fn take<T>(
        &self,
        name: &str,
        read: impl FnOnce(&Bound<'py, PyAny>) -> PyResult<T>,
    ) -> PyResult<Option<T>> {
        let Some(value) = self.0.get_item(name)? else { return Ok(None) };
        self.0.del_item(name)?;
        (!value.is_none()).then(|| read(&value)).transpose()
    }

    /// Takes each argument that is a setting of this kind of request.
    pub fn take_request<T: Default + Serialize + DeserializeOwned>(&self) -> PyResult<T> {
        let mut values = Map::new();
        for name in settings::names::<T>() {
            let value = self.take(keyword(&name), |value| json(value, 0))?;
            values.extend(value.map(|value| (name, value)));
        }
        settings::fill(values).map_err(exception)
    }

    /// Those that nothing has taken, which should be rules.
    pub fn rest(&self) -> Option<&Bound<'py, PyDict>> {
        Some(&self.0)
    }
}

/// One setting's value.
pub fn convert<T: DeserializeOwned>(name: &str, value: &Bound<PyAny>) -> PyResult<T> {
    let filled = settings::fill::<std::collections::BTreeMap<String, T>>;
    let mut filled = filled(Map::from_iter([(name.into(), json(value, 0)?)])).map_err(exception)?;
    Ok(filled.remove(name).expect("it was just put in"))
}

fn exception(bad: BadSetting) -> PyErr {
    let message = format!("`{}`: {}", keyword(&bad.name), bad.cause);
    if bad.is_misuse { PyTypeError::new_err(message) } else { PyValueError::new_err(message) }
}

fn json(value: &Bound<PyAny>, depth: usize) -> PyResult<Value> {
    Ok(if value.is_none() {
        Value::Null
    } else if depth > MAX_DEPTH {
        return Err(PyTypeError::new_err("no argument has lists so deep"));
    } else if value.is_instance_of::<PyString>() {
        value.extract::<String>()?.into()
    } else if value.is_instance_of::<PyFloat>() {
        value.extract::<f64>()?.into()
    } else if value.is_instance_of::<PyDateTime>() {
        json(&value.call_method0("date")?, depth)?
    } else if value.is_instance_of::<PyDate>() {
        value.str()?.extract::<String>()?.into()
    } else if value.is_instance_of::<PyRange>() {
        let Span(span) = value.extract()?;
        vec![*span.start(), *span.end()].into()
    } else if let Ok(mapping) = value.cast::<PyMapping>() {
        let member = |item: Bound<PyAny>| {
            let (key, value): (String, Bound<PyAny>) = item.extract()?;
            Ok((key, json(&value, depth + 1)?))
        };
        Value::Object(mapping.items()?.into_iter().map(member).collect::<PyResult<_>>()?)
    } else if value.hasattr("__iter__")? {
        items(value, "a list")?.map(|item| json(&item?, depth + 1)).collect::<PyResult<_>>()?
    } else if value.is_instance_of::<PyBool>() || !value.hasattr("__index__")? {
        // NumPy has a truth value of its own.
        value.extract::<bool>()?.into()
    } else {
        value.extract::<Natural>()?.0.into()
    })
}
