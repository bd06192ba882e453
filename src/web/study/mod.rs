//! Analyses.

mod analysis_list;
pub(super) mod analysis_request;
pub(super) mod analysis_session;
pub(super) mod analysis_view;
pub(super) mod deepening;
pub(super) mod download;
mod explorer;
pub(super) mod games_file;
mod insights;
pub(super) mod move_tree;
mod review;

use super::api::Api;

pub(super) fn calls(api: &mut impl Api) {
    api.add::<analysis_list::ListAnalyses>();
    api.add::<analysis_list::RenameAnalysis>();
    api.add::<analysis_list::DeleteAnalysis>();
    api.add::<analysis_list::NewAnalysis>();
    api.add::<analysis_list::AnalyseGame>();
    api.add::<review::GetReview>();
    api.add::<explorer::Explore>();
    api.add::<explorer::AnalyseSentGame>();
    api.add::<insights::GetInsights>();
    api.add::<games_file::ExportGames>();
}
