//! A person's insights.

use serde::{Deserialize, Serialize};

use crate::i18n::insights as wording;
use crate::priority::Priority;
use crate::rules::Variant;
use crate::service::study::insights::{self, Advice, queue};
use crate::web::api::{Call, Result};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetInsights {
    /// With none, the one that they play most.
    #[cfg_attr(test, ts(type = "string | null"))]
    variant: Option<Variant>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct InsightsPage {
    #[cfg_attr(test, ts(type = "string"))]
    variant: Variant,
    /// The names and labels of those with enough games.
    variants: Vec<(&'static str, String)>,
    basis: Vec<String>,
    /// Whether reviews are still to come.
    is_waiting: bool,
    advice: Option<InsightsAdvice>,
    sections: Vec<InsightsSection>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct InsightsAdvice {
    why: String,
    label: String,
    practice: InsightsPractice,
    theme: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum InsightsPractice {
    Run,
    Drills,
    Puzzle,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct InsightsSection {
    title: String,
    /// A label, a figure, and what the figure is of.
    rows: Vec<(String, String, Option<String>)>,
}

impl Call for GetInsights {
    const NAME: &str = "insights";
    type Reply = InsightsPage;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<InsightsPage> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        queue::ask(&mut tx, &actor).await?;
        tx.commit().await?;

        let (mut tx, actor) = viewer.read(cx).await?;
        let insights = insights::of(&mut tx, actor.player, self.variant).await?;
        let language = viewer.language;
        let advice = insights.advice.map(|advice| {
            let (why, label) = wording::advice(advice, language);
            let (practice, theme) = match advice {
                Advice::Speed => (InsightsPractice::Run, None),
                Advice::Endings => (InsightsPractice::Drills, None),
                Advice::Theme(theme) => (InsightsPractice::Puzzle, Some(theme.name())),
                Advice::Combinations => (InsightsPractice::Puzzle, None),
            };
            InsightsAdvice {
                why,
                label,
                practice,
                theme,
            }
        });
        let section = |wording::Section { title, rows }| InsightsSection {
            title,
            rows: (rows.into_iter())
                .map(|row| (row.label, row.figure, row.detail))
                .collect(),
        };
        Ok(InsightsPage {
            variant: insights.variant,
            variants: (insights.variants.iter())
                .map(|&(variant, _)| (variant.name(), language.variant(variant)))
                .collect(),
            basis: wording::basis(&insights, language),
            is_waiting: insights.waiting > 0,
            advice,
            sections: wording::sections(&insights, language)
                .into_iter()
                .map(section)
                .collect(),
        })
    }
}
