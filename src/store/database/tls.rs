//! Which PostgreSQL servers must prove who they are.
//!
//! sqlx's default, `sslmode=prefer`, checks no certificate, so anybody on the path could pose as
//! the server and collect its password. On a private network, servers seldom have a certificate.

use std::net::IpAddr;

use sqlx::postgres::PgConnectOptions;
use url::{Host, Url};

/// Endings that the public DNS does not serve. `svc` is Kubernetes's.
const PRIVATE_DOMAINS: [&str; 7] = [
    ".home.arpa",
    ".internal",
    ".lan",
    ".local",
    ".localdomain",
    ".localhost",
    ".svc",
];

/// Adds `sslmode=verify-full` to the URL of a server at a public name or address, unless it names
/// a mode itself. `default_address` is the value of `PGHOSTADDR`. `None` if it is no server's URL.
pub(in crate::store) fn with_default_mode(
    text: &str,
    default_address: Option<&str>,
) -> Option<String> {
    let (mut url, options) = (
        Url::parse(text).ok()?,
        text.parse::<PgConnectOptions>().ok()?,
    );
    let parameter = |name: &str| url.query_pairs().filter(|(key, _)| key == name).last();
    let names_a_mode = parameter("sslmode").or(parameter("ssl-mode")).is_some();
    let address = parameter("hostaddr").map(|(_, address)| address);
    let is_public = options.get_socket().is_none()
        && [
            Some(options.get_host()),
            address.as_deref().or(default_address),
        ]
        .into_iter()
        .flatten()
        .any(|host| !is_private(host));
    if is_public && !names_a_mode {
        url.query_pairs_mut().append_pair("sslmode", "verify-full");
    }
    Some(url.into())
}

fn is_private(host: &str) -> bool {
    let is_socket_folder = host.starts_with('/');
    if is_socket_folder || host.is_empty() {
        return true;
    } else if let Ok(address) = host.parse() {
        return is_private_address(address);
    }
    match Host::parse(host) {
        Ok(Host::Ipv4(address)) => is_private_address(address.into()),
        Ok(Host::Ipv6(address)) => is_private_address(address.into()),
        Ok(Host::Domain(name)) => {
            let name = name.trim_end_matches('.');
            !name.contains('.') || PRIVATE_DOMAINS.iter().any(|end| name.ends_with(end))
        }
        Err(_) => false,
    }
}

fn is_private_address(address: IpAddr) -> bool {
    match address.to_canonical() {
        address if address.is_loopback() || address.is_unspecified() => true,
        IpAddr::V4(address) => {
            // RFC 6598's shared range, which VPNs such as Tailscale use.
            let is_shared = matches!(address.octets(), [100, 64..128, ..]);
            address.is_private() || address.is_link_local() || is_shared
        }
        IpAddr::V6(address) => address.is_unique_local() || address.is_unicast_link_local(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn query(server: &str, default_address: Option<&str>) -> String {
        let url = with_default_mode(&format!("postgres://me@{server}"), default_address).unwrap();
        let url = Url::parse(&url).unwrap();
        url.query().unwrap_or_default().to_owned()
    }

    #[test]
    fn a_server_at_a_public_name_or_address_is_verified() {
        for server in [
            "db.example.org/damka",
            "DB.EXAMPLE.ORG.:6432/damka?sslrootcert=/ca.pem",
            "local.example.org",
            "203.0.113.7",
            "3405803783",
            "172.32.0.1",
            "100.128.0.1",
            "[2001:db8::1]",
            "[::ffff:203.0.113.7]",
            "localhost/damka?host=db.example.org",
            "database/damka?hostaddr=203.0.113.7",
        ] {
            let query = query(server, None);
            assert!(query.ends_with("sslmode=verify-full"), "{server}: {query}");
        }
        assert_eq!(
            query("database", Some("2001:db8::1")),
            "sslmode=verify-full"
        );
    }

    #[test]
    fn a_server_on_this_machine_or_a_private_network_needs_no_certificate() {
        for server in [
            "localhost",
            "database",
            "db.default.svc.cluster.local",
            "damka-db.INTERNAL",
            "127.0.0.1:5432",
            "10.0.0.5",
            "172.31.0.1",
            "192.168.1.9",
            "100.101.102.103",
            "[::1]",
            "[fd00::5]",
            "%2Frun%2Fpostgresql/damka",
            "localhost/damka?host=/run/postgresql.d",
        ] {
            assert!(!query(server, None).contains("sslmode"), "{server}");
        }
    }

    #[test]
    fn a_mode_in_the_url_is_kept() {
        for mode in ["sslmode=require", "ssl-mode=disable"] {
            assert_eq!(query(&format!("db.example.org/damka?{mode}"), None), mode);
        }
    }
}
