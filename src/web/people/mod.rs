//! Who is at a socket.

pub(super) mod auth;
mod guests;
pub(super) mod idle_session;
pub(super) mod launch_data;
mod reports;
mod settings;
pub(super) mod sign_outs;

use super::api::Api;

pub(super) fn calls(api: &mut impl Api) {
    api.add::<guests::ReadInvitation>();
    api.add::<guests::AcceptInvitation>();
    api.add::<guests::ReadGuest>();
    api.add::<guests::Transfer>();
    api.add::<reports::GetReportable>();
    api.add::<reports::Report>();
    api.add::<settings::GetSettings>();
    api.add::<settings::ChangeSetting>();
    api.add::<settings::Unblock>();
    api.add::<settings::SignOutEverywhere>();
    api.add::<settings::ForgetMe>();
}
