//! `gridjudge grade`

mod args;
mod out;
mod places;

use std::io::{self, Write};

pub use args::Args;

use super::options::Format;
use super::{Context, Status, status_line};
use crate::course::{self, Download, Member, Roster, WhoseWork};
use crate::diagnostic::text::count;
use crate::diagnostic::{Diagnostic, Result};
use crate::judge::{Flow, Judge, Settings, schedule};
use crate::marks::{Class, Grader, Marker, Record};
use crate::problem::Workspace;
use crate::report::course::warnings;
use crate::{report, sandbox};
use places::ResultsFolder;

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let workspace = context.global.workspace()?;
    let settings = Settings { keep_going: true, ..context.judging.settings() };
    let judges = judges(&args.problems, &workspace, &settings)?;
    let slugs: Vec<&str> = judges.iter().map(|judge| judge.problem.slug()).collect();
    let roster = args.roster.as_deref().map(Roster::read).transpose()?;
    let download = places::download(args, whose_work(args, context), &workspace, &slugs)?;
    let grader = |judge| Grader::new(judge, args.marking(), report::course::WORDING);
    let graders: Vec<Grader<'_>> = judges.iter().map(grader).collect::<Result<_>>()?;
    let results_folder = ResultsFolder::of(args)?;
    let store = results_folder.store(args)?;

    let mut members = course::members(&download, roster.as_ref(), &slugs);
    if let Some(shard) = args.shard {
        members = shard.take(members);
    }
    warn(&download, &graders, &members, context);
    if results_folder.can_resume() {
        sandbox::on_interrupt(say_how_to_resume);
    }

    let marker = Marker::new(&download, &store, &graders, &workspace)?;
    let records = mark_all(&marker, &members, settings.jobs)?;
    if marker.reused() > 0 || !args.merge.is_empty() {
        let words = format!(
            "Kept {} from before, and judged {}.",
            count(marker.reused(), "result"),
            count(marker.judged(), "solution")
        );
        context.terminal.print_to_stderr(|canvas| canvas.say(&words));
    }
    let rubrics = graders.iter().map(|grader| grader.rubric.clone()).collect();
    let class = Class::new(rubrics, records, roster.map(|roster| roster.columns))?;
    write_reports(&class, args, context)?;
    results_folder.close();
    let has_doubts = members.iter().any(|member| member.doubt.is_some());
    Ok(if class.needs_a_person() || has_doubts { Status::Failed } else { Status::Accepted })
}

/// A judge for each problem, which reads its cases once for the whole class.
fn judges(names: &[String], workspace: &Workspace, settings: &Settings) -> Result<Vec<Judge>> {
    let mut judges: Vec<Judge> = Vec::new();
    for name in names {
        let judge = Judge::named(workspace, name, settings)?;
        if let Some(error) = judge.nothing_to_run().or(judge.missing_browser().map(Diagnostic::new))
        {
            return Err(error);
        }
        if judges.iter().all(|earlier| earlier.problem.slug() != judge.problem.slug()) {
            judges.push(judge);
        }
    }
    Ok(judges)
}

fn whose_work(args: &Args, context: &Context) -> WhoseWork {
    let is_for_class = args.roster.is_some() || args.out.is_some() || args.shard.is_some();
    if args.one_student {
        WhoseWork::OneStudent
    } else if context.global.format == Format::Gradescope && !is_for_class {
        // Gradescope hands its autograder the files of one student.
        WhoseWork::OneUnlessLabelled
    } else {
        WhoseWork::Class
    }
}

fn warn(download: &Download, graders: &[Grader<'_>], members: &[Member], context: &Context) {
    context.warn_of_gaps();
    for warning in &download.warnings {
        context.terminal.warn(warning);
    }
    for grader in graders {
        for warning in grader.warnings() {
            context.terminal.warn(&warnings::about_problem(&warning, &grader.rubric));
        }
    }
    if let Some(warning) = warnings::about_members(members) {
        context.terminal.warn(&warning);
    }
}

fn say_how_to_resume() {
    let _held = status_line::clear();
    let words = "Interrupted. What is finished is kept, and the same command goes on from there.";
    let _ = writeln!(io::stderr(), "{words}");
}

/// The records of all the `members`, in their order.
fn mark_all(marker: &Marker<'_>, members: &[Member], jobs: usize) -> Result<Vec<Record>> {
    // In a log, a line for each slow case of each student would bury the warnings.
    status_line::keep_to_terminal();
    status_line::start_bar(members.len());
    let mark = |member: &Member| {
        let records = marker.records(member);
        status_line::advance_bar(&member.student.name);
        records
    };
    let mut all = Vec::new();
    let mut fault = None;
    schedule::in_order(members.iter(), jobs, mark, |records| {
        match records {
            Ok(records) => all.extend(records),
            Err(error) => fault = Some(error),
        }
        Flow::stop_if(fault.is_some())
    });
    fault.map_or(Ok(all), Err)
}

fn write_reports(class: &Class, args: &Args, context: &mut Context) -> Result<()> {
    let write = |folder| out::write_folder(folder, class, args.column.as_deref());
    // The marks are shown even if the folder cannot be written.
    let written = args.out.as_deref().map(write).transpose();
    let terminal = &mut context.terminal;
    match context.global.format {
        Format::Csv => terminal.write(|out| report::course::write_csv(out, class)),
        Format::Gradescope => terminal.write(|out| report::course::write_gradescope(out, class)),
        _ => context.report(&report::course::json(class), |canvas| {
            report::course::draw(canvas, class);
            if let Ok(Some(written)) = &written {
                canvas.gap();
                report::notices::list_files(canvas, written);
            }
        }),
    }
    written.map(drop)
}
