profile-short = La dama con gli amici o con il bot, direttamente in chat. E poi problemi, lezioni e tornei.
profile-long = Gioca a dama con gli amici o con il bot, e vedi la damiera dopo ogni mossa. Impara da zero, risolvi problemi e rivedi le tue partite. Aggiungi Damka a un gruppo per organizzarci dei tornei.
