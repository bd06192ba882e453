-- The conversions of stored data, written in Rust, that have been run on this store.
CREATE TABLE upgrades (
    name TEXT PRIMARY KEY
);
