//! Russian, English and International draughts: the rules, notation, pictures and engine behind the
//! Damka chat bot.
