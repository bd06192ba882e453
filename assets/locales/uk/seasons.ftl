quote-not-closed = Назву беруть у лапки з обох боків: "Весняний кубок".
day-needs-time = Укажіть і час. Наприклад: /tournament п’ятниця 19:30 щотижня
every-needs-weekday = Турнір може повторюватися лише раз на тиждень. Наприклад: /tournament кожної п’ятниці 19:30
tournament-long-name = У назві може бути до { $most } { $most ->
        [one] знака
       *[other] знаків
    }.
tournament-in-the-past = Цей час уже минув.
tournament-too-far-ahead = Турнір можна призначити щонайбільше на рік уперед.
tournament-needs-time = Спершу призначте день і час.
tournament-weekly = 🔁 Відбувається щотижня
tournament-lapsed = Щотижневу серію завершено: партій не було { $weeks } { $weeks ->
        [one] тиждень
        [few] тижні
       *[many] тижнів
    } поспіль.
tournament-reminder = ⏰ Нагадую: вас записано. Перша партія надійде сюди. Якщо не можете грати, натисніть «Вийти».
tournament-which-day = Якого дня початок?
tournament-which-time = О котрій? День: { $day }. Часовий пояс: { $zone }.
tournament-how-to-name = Щоб дати назву, надішліть її в лапках:
tournament-name-example = /tournament назва "Весняний кубок"
button-when = 🗓 Коли…
button-no-date = Без дати
button-calendar = 📅 У календар
button-name = Назва
button-weekly = 🔁 Щотижня
button-end-series = Завершити серію
live-tour-cancel-this-week = Так, скасувати лише цього тижня
live-tour-cancel-series = Скасувати й завершити серію

button-organiser = ⚙️ Керування
button-enrol = Записати гравця…
live-tour-about-enrolling = Оберіть, кого записати. Ця людина отримає повідомлення й зможе вийти.
live-tour-nobody-to-enrol = Нема кого записати. Можна записати тих, хто користувався ботом у групі протягом останніх 30 днів, і повернути тих, хто вибув.
tournament-enrolled = Організатор або адмін записує вас на турнір. Партії надходитимуть сюди. Якщо не можете грати, натисніть «Вийти».
tournament-must-enter-themselves = Цей гравець уже в турнірі або має записатися самостійно.
button-pause = ⏸ Пауза
button-resume = ⏯ Продовжити
tournament-paused = Тур { $round } з { $rounds }. Перед наступним — пауза.
tournament-is-paused = 🏟 Після туру { $round } — перерва. Наступна партія надійде, коли організатор продовжить турнір.
tournament-no-next-round = Пауза можлива лише в розпочатому швейцарському чи коловому турнірі, до останнього туру.
button-correct = Виправити результат…
tournament-whose-result = Чий результат виправити?
tournament-which-result = Котрий результат? Перше число — номер туру.
live-tour-about-correcting = Оберіть правильний результат. У таблиці буде позначено виправлення. Рейтинги лишаться за підсумком партії.
tournament-no-result = Поки нема чого виправляти: результатів ще немає.
tournament-too-many-corrections = У турнірі можна виправити до { $most } { $most ->
        [one] результату
       *[other] результатів
    }.
tournament-corrected = Тур { $round }, { $first } – { $second }: { $was } виправлено на { $now }.
tournament-more-corrections = Давніших виправлень: { $count }.
tournament-result-corrected = 🏟 { $name }: ваш результат у турі { $round } виправлено рішенням організатора чи адміна. Очок за нього: { $points }. Рейтинг не змінюється.

events-title = 📅 Події
events-coming = Поточні й майбутні
events-past = Минулі
events-none = Поки нічого немає. Щоб проводити турнір щотижня, надішліть: /tournament "Клубний вечір" п’ятниця 19:30 щотижня
button-events = 📅 Події
button-events-latest = ⏮ Останні
button-events-older = Давніші ▶
button-new-tournament = ➕ Новий турнір

season-named = { $name }, з { $began }
season-unnamed = Сезон з { $began }
season-counts = 🏆 Сезон: { $season }
season-so-far = Після { $count } { $count ->
        [one] турніру
       *[other] турнірів
    }
season-final = Підсумки { $count } { $count ->
        [one] турніру
       *[other] турнірів
    }
season-legend = Очки, у дужках — зіграні турніри. Якщо порівну: виграні турніри, далі — виграні партії.
season-needs-name = Назву сезону пишуть у лапках після цього слова. Наприклад: /tournament сезон "Зимова ліга"
season-over = Цей сезон завершено, тож його турніри лишаються як є.
season-full = У сезоні може бути до { $most } { $most ->
        [one] турніру
       *[other] турнірів
    }.
season-not-theirs = Змінювати цей сезон може лише той, хто його почав, або адмін його групи.
live-season-about = Сезон підсумовує очки своїх турнірів в одній таблиці. До якого сезону зарахувати цей?
live-season-new = Новий сезон
live-season-none = Поза сезоном
live-season-really-end = Завершити сезон?
live-season-about-ending = Призери отримають медалі. Розпочатий турнір ще буде зараховано, а щотижнева серія триватиме в новому сезоні.
live-season-end-yes = Так, завершити
button-season = 🏆 Сезон
button-choose-season = Сезон…
button-end-season = Завершити сезон

button-csv = 🧾 CSV
table-column = { $name ->
        [place] Місце
        [player] Гравець
        [points] Очки
        [firsts] Виграно турнірів
        [wins] Виграно партій
        [played] Зіграно турнірів
       *[notes] Виправлення
    }

live-tour-name = Назва (необов’язково)
live-tour-day = День
live-tour-about-time = Якщо часу не вказано, турнір починаєте ви самі.
live-tour-weekly = Повторювати щотижня
live-tour-clubs = Події ваших клубів
live-tour-coming = Поточні й майбутні
live-tour-club-has-none = У цьому клубі ще не було турнірів.
live-tour-new-for-admins = Ви адмін цієї групи? Надішліть там /club — і протягом години зможете створювати її турніри тут.
live-tour-calendar = У календар
live-tour-csv = Завантажити CSV
live-tour-pause = Пауза після цього туру
live-tour-resume = Продовжити
live-tour-schedule = День і час
live-tour-rename = Перейменувати
live-tour-enrol = Записати гравця
live-tour-correct = Виправити результат
live-tour-no-results = Закінчених партій тут ще немає.
live-tour-end-series = Завершити щотижневу серію
live-tour-really-end-series = Зробити цей тиждень останнім?
live-seasons = Сезони
live-season-choose = Сезон
live-season-name = Назва нового сезону
live-season-end = Завершити сезон
live-season-empty = Таблиця з’явиться, коли закінчиться перший турнір.
live-season-won = Вигр.
live-season-played = Зігр.
live-season-ties = Очки всіх турнірів додаються. Якщо порівну: виграні турніри, далі — виграні партії.
