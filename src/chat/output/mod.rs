//! What a message is made of, on any platform.

pub(super) mod keyboard;
pub(super) mod position_search;
pub(super) mod puzzle_page;
pub(super) mod review_stage;
pub(super) mod terms_sheet;
pub(super) mod text;
pub(super) mod variant_menu;
pub(super) mod view;
pub(super) mod view_context;
pub(super) mod view_spec;
