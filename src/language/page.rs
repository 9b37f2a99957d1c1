//! A web page as a program. It has no driver and no build: the judge plays it in a browser.

use std::sync::Arc;

use super::Program;
use super::job::Runnable;
use crate::browser::Site;
use crate::sandbox::{Invocation, Policy, Role};

impl Program {
    pub fn of_page(site: Arc<Site>) -> Self {
        let runnable = Runnable {
            builds: Vec::new(),
            readable: Vec::new(),
            invocation: Box::new(|_| Invocation::default()),
        };
        Self {
            name: site.name.clone(),
            language: None,
            site: Some(site),
            runnable,
            policy: Policy::new(Role::Worker, true),
        }
    }
}
