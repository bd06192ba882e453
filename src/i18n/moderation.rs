//! Why a ban, a bar or a limit on reports refuses something.

use super::{Language, say};
use crate::service::ModerationRefusal;

pub(super) fn refusal(refusal: ModerationRefusal, language: Language) -> String {
    match refusal {
        ModerationRefusal::Banned => say!(language, "banned"),
        ModerationRefusal::Barred => say!(language, "barred"),
        ModerationRefusal::TooManyReports { most } => {
            say!(language, "too-many-reports", most = most)
        }
    }
}
