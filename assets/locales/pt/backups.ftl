forget-backups = Seus dados ficam nos backups do bot por até mais { $days } { $days ->
        [one] dia
       *[other] dias
    }.
forget-backups-unknown = Se quem mantém o bot guarda backups, seus dados ficam neles até que sejam apagados.
