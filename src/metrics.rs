//! The Prometheus metrics.

use std::sync::atomic::AtomicU64;
use std::time::Duration;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

const SLOW_TRANSACTION: Duration = Duration::from_millis(500);

type Label = [(&'static str, &'static str); 1];
type Timings = Family<Label, Histogram, fn() -> Histogram>;

pub(crate) struct Metrics {
    registry: Registry,
    moves: Family<Label, Counter>,
    events: Timings,
    deliveries: Timings,
    failures: Family<Label, Counter>,
    floods: Family<Label, Counter>,
    engine: Timings,
    transactions: Histogram,
    slow_transactions: Counter,
    queues: Family<Label, Gauge>,
    backup_age: Family<Label, Gauge>,
    up: Family<Label, Gauge>,
    heard: Family<Label, Gauge<f64, AtomicU64>>,
    certificate: Family<Label, Gauge>,
}

fn register<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

/// From a millisecond to half a minute.
fn histogram() -> Histogram {
    Histogram::new(exponential_buckets(0.001, 2.0, 16))
}

fn timings() -> Timings {
    Family::new_with_constructor(histogram)
}

impl Default for Metrics {
    fn default() -> Self {
        let mut registry = Registry::with_prefix("damka");
        let r = &mut registry;
        Self {
            moves: register(r, "moves", "Moves played", Family::default()),
            events: register(
                r,
                "event_seconds",
                "From receiving an event to its commit",
                timings(),
            ),
            deliveries: register(
                r,
                "delivery_seconds",
                "From a message falling due to its delivery",
                timings(),
            ),
            failures: register(
                r,
                "send_failures",
                "Sends and edits that failed",
                Family::default(),
            ),
            floods: register(
                r,
                "rate_limited",
                "Calls answered with 429",
                Family::default(),
            ),
            engine: register(
                r,
                "engine_seconds",
                "Time that the engine worked",
                timings(),
            ),
            transactions: register(
                r,
                "transaction_seconds",
                "Time that a write transaction held its locks",
                histogram(),
            ),
            slow_transactions: register(
                r,
                "slow_transactions",
                "Write transactions that held their locks for over half a second",
                Counter::default(),
            ),
            queues: register(
                r,
                "queue_depth",
                "Work that waits, in all processes",
                Family::default(),
            ),
            backup_age: register(
                r,
                "backup_age_seconds",
                "Since the last checked backup was made",
                Family::default(),
            ),
            up: register(r, "up", "Whether a part works", Family::default()),
            heard: register(
                r,
                "heard_timestamp_seconds",
                "All that players sent before this time is stored",
                Family::default(),
            ),
            certificate: register(
                r,
                "certificate_seconds",
                "The HTTPS certificate's age, and the time left until it expires",
                Family::default(),
            ),
            registry,
        }
    }
}

impl Metrics {
    /// Starts a platform's counters at zero: Prometheus sees no rise in a counter that first
    /// appears at one.
    pub(crate) fn add_platform(&self, platform: &'static str) {
        for (family, label) in [
            (&self.failures, ("platform", platform)),
            (&self.floods, ("platform", platform)),
            (&self.moves, ("by", "person")),
            (&self.moves, ("by", "bot")),
        ] {
            family.get_or_create(&[label]).inc_by(0);
        }
    }

    pub(crate) fn move_played(&self, by: &'static str) {
        self.moves.get_or_create(&[("by", by)]).inc();
    }

    pub(crate) fn event_handled(&self, platform: &'static str, took: Duration) {
        self.events
            .get_or_create(&[("platform", platform)])
            .observe(took.as_secs_f64());
    }

    pub(crate) fn delivered(&self, platform: &'static str, took: Duration) {
        self.deliveries
            .get_or_create(&[("platform", platform)])
            .observe(took.as_secs_f64());
    }

    pub(crate) fn send_failed(&self, platform: &'static str) {
        self.failures.get_or_create(&[("platform", platform)]).inc();
    }

    pub(crate) fn rate_limited(&self, platform: &'static str) {
        self.floods.get_or_create(&[("platform", platform)]).inc();
    }

    pub(crate) fn engine_worked(&self, work: &'static str, took: Duration) {
        self.engine
            .get_or_create(&[("work", work)])
            .observe(took.as_secs_f64());
    }

    pub(crate) fn transaction_ended(&self, held: Duration) {
        self.transactions.observe(held.as_secs_f64());
        if held > SLOW_TRANSACTION {
            self.slow_transactions.inc();
            tracing::warn!(?held, "a write transaction kept others waiting");
        }
    }

    pub(crate) fn set_queue(&self, queue: &'static str, depth: i64) {
        self.queues.get_or_create(&[("queue", queue)]).set(depth);
    }

    /// Until it is first set, the metric is absent.
    pub(crate) fn set_backup_age(&self, age: Duration) {
        let gauge = self.backup_age.get_or_create(&[("store", "sqlite")]);
        gauge.set(age.as_secs().cast_signed());
    }

    pub(crate) fn set_up(&self, part: &'static str, up: bool) {
        self.up.get_or_create(&[("part", part)]).set(up.into());
    }

    pub(crate) fn set_heard(&self, platform: &'static str, unix_millis: i64) {
        let gauge = self.heard.get_or_create(&[("platform", platform)]);
        gauge.set(unix_millis as f64 / 1000.0);
    }

    pub(crate) fn set_certificate(&self, span: &'static str, seconds: i64) {
        self.certificate
            .get_or_create(&[("span", span)])
            .set(seconds);
    }

    /// In the OpenMetrics text format.
    pub(crate) fn encode(&self) -> String {
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}
