# The articles are real (see source.yaml). The cases are model-written and model-labelled.

- id: listen-to-a-call
  kind: how_to
  turns:
    - say: "как послушать вчерашний разговор менеджера с клиентом"
      outcome: [answered]
      says: [["возможность прослушивания и скачивания", "Скачать/прослушать"]]
      max_chars: 2500

- id: own-hold-music
  kind: how_to
  turns:
    - say: "Хочу поставить свою музыку, пока клиент висит на линии. Как?"
      outcome: [answered]
      says: [["Музыка на удержании", "Фоновая музыка"]]
      max_chars: 2500

- id: holidays
  kind: how_to
  turns:
    - say: "на праздники офис закрыт, как сделать чтобы звонящим говорили что мы не работаем"
      outcome: [answered]
      says: ["Добавить интервал времени"]
      max_chars: 2500

- id: wipe
  kind: how_to
  turns:
    - say: "Как снести все настройки и начать с нуля?"
      outcome: [answered]
      says: ["удалить всё"]
      max_chars: 2500

- id: block-spammer
  kind: how_to
  turns:
    - say: "замучил один спамер, как закинуть его номер в чёрный список"
      outcome: [answered]
      says: ["extensions.conf", "Добавлять в конец файла"]
      max_chars: 2500

- id: nightly-backup
  kind: how_to
  turns:
    - say: "Как сделать, чтобы бэкап снимался сам каждую ночь?"
      outcome: [answered]
      says: ["Расписание архивации"]
      max_chars: 2500

- id: microsip
  kind: how_to
  turns:
    - say: "подскажите как завести учётку в MicroSIP"
      outcome: [answered]
      says: ["Add account", "SIP Server"]
      max_chars: 2500

- id: meeting-pin
  kind: how_to
  turns:
    - say: "Как закрыть конференцию паролем от посторонних?"
      outcome: [answered]
      says: [["pinCode", "пин-код"]]
      max_chars: 2500

- id: lunch-break
  kind: how_to
  turns:
    - say: "оператор уходит на обед, как ему временно не получать звонки из очереди"
      outcome: [answered]
      says: ["*46"]
      max_chars: 2500

- id: roll-back
  kind: how_to
  turns:
    - say: "Как вернуться на предыдущую версию АТС?"
      outcome: [answered]
      says: ["img-файл"]
      max_chars: 2500

- id: one-way
  kind: troubleshooting
  turns:
    - say: "Мы клиента слышим, а он нас нет"
      outcome: [answered]
      says: [["настройки NAT", "SIP ALG", "внешний адрес АТС", "Это локальная подсеть"]]
      max_chars: 2500

- id: too-quiet
  kind: troubleshooting
  turns:
    - say: "собеседника еле слышно, на трубке уже максимум выкрутили"
      outcome: [answered]
      says: [["modules.conf", "#1"]]
      max_chars: 2500

- id: wrong-time
  kind: troubleshooting
  turns:
    - say: "В журнале у всех звонков время на три часа меньше настоящего"
      outcome: [answered]
      says: ["часовой пояс"]
      max_chars: 2500

- id: banned-phone
  kind: troubleshooting
  turns:
    - say: "сотрудник несколько раз ввёл не тот пароль и теперь его IP забанен"
      outcome: [answered]
      says: [["разблокировать адрес", "Белый список"]]
      max_chars: 2500

- id: queue-drops
  kind: troubleshooting
  turns:
    - say: "Клиент ждёт в очереди пять минут, и звонок сам обрывается"
      outcome: [answered]
      says: ["Сценарий 1"]
      max_chars: 2500

- id: reboot-greyed
  kind: troubleshooting
  turns:
    - say: "не даёт перезагрузить станцию из веб-интерфейса, кнопка неактивна"
      outcome: [answered]
      says: ["активные вызовы"]
      max_chars: 2500

- id: error-2051
  kind: troubleshooting
  turns:
    - say: "При регистрации вылезает ошибка 2051"
      outcome: [answered]
      says: ["Поищите в почте письмо"]
      max_chars: 2500

- id: stutter
  kind: troubleshooting
  turns:
    - say: "голос заикается и булькает во время разговора"
      outcome: [answered]
      says: [["Jitter", "джиттер"]]
      max_chars: 2500

- id: disk-full
  kind: troubleshooting
  turns:
    - say: "диск с записями забился под завязку, купили новый, что дальше"
      outcome: [answered]
      says: [["Отключаем storage", "Подключитесь к MikoPBX через SSH"]]
      max_chars: 2500

- id: memory
  kind: fact
  turns:
    - say: "сколько оперативки нужно под вашу АТС"
      outcome: [answered]
      says: ["2Gb"]
      max_chars: 1400

- id: hour-size
  kind: fact
  turns:
    - say: "Сколько весит час записи?"
      outcome: [answered]
      says: ["14Мб"]
      max_chars: 1400

- id: first-login
  kind: fact
  turns:
    - say: "Только поставил. Какой логин и пароль у админки?"
      outcome: [answered]
      says: ["admin"]
      max_chars: 1400

- id: voice-ports
  kind: fact
  turns:
    - say: "какие порты открыть на роутере под RTP"
      outcome: [answered]
      says: ["10000"]
      max_chars: 1400

- id: pickup
  kind: fact
  turns:
    - say: "Что набрать, чтобы забрать звонок с телефона соседа?"
      outcome: [answered]
      says: ["*8"]
      max_chars: 1400

- id: greeting-format
  kind: fact
  turns:
    - say: "в каком формате должен быть файл приветствия"
      outcome: [answered]
      says: ["mp3 и wav"]
      max_chars: 1400

- id: meeting-size
  kind: fact
  turns:
    - say: "Сколько человек максимум влезет в одну конференцию?"
      outcome: [answered]
      says: ["не ограничено"]
      max_chars: 1400

- id: stereo
  kind: yes_no
  turns:
    - say: "Можно писать оператора и клиента в разные каналы?"
      outcome: [answered]
      says: ["стерео"]
      max_chars: 1400

- id: whisper
  kind: yes_no
  turns:
    - say: "а руководитель может подсказывать менеджеру во время звонка так, чтобы клиент не слышал?"
      outcome: [answered]
      says: [["Шепнуть", "ChanSpy"]]
      max_chars: 1400

- id: queue-position
  kind: yes_no
  turns:
    - say: "Умеет ли станция говорить клиенту, какой он по счёту?"
      outcome: [answered]
      says: ["позиции в очереди"]
      max_chars: 1400

- id: skip-versions
  kind: yes_no
  turns:
    - say: "Можно обновиться сразу через несколько версий?"
      outcome: [answered]
      says: ["последовательно"]
      max_chars: 1400

- id: from-freepbx
  kind: yes_no
  turns:
    - say: "у нас FreePBX, получится перетащить оттуда сотрудников?"
      outcome: [answered]
      says: [["Bulk Handler", "загрузить из FreePBX"]]
      max_chars: 1400

- id: as-a-program
  kind: yes_no
  turns:
    - say: "Её можно поставить как обычную программу на Windows?"
      outcome: [answered]
      says: ["не является отдельной программой"]
      max_chars: 1400

- id: must-register
  kind: billing
  turns:
    - say: "Обязательно получать лицензию, если нужны просто звонки?"
      outcome: [answered]
      says: ["без регистрации"]
      max_chars: 1400

- id: licence-move
  kind: billing
  turns:
    - say: "Переезжаем на другой сервер, как перенести лицензию?"
      outcome: [answered]
      says: [["сброс всех активных", "Drop"]]
      max_chars: 1400

- id: enter-key
  kind: billing
  turns:
    - say: "купили ключ, куда его вводить"
      outcome: [answered]
      says: ["Регистрация и управление лицензией"]
      max_chars: 1400

- id: licence-offline
  kind: billing
  turns:
    - say: "Лицензия будет работать на сервере без интернета?"
      outcome: [answered]
      says: ["доступ в интернет"]
      max_chars: 1400

- id: no-licence
  kind: billing
  turns:
    - say: "пишет «нет необходимой лицензии», хотя мы платили"
      outcome: [answered]
      says: ["Sessions Monitor"]
      max_chars: 1400

- id: smtp
  kind: follow_up
  turns:
    - say: "Какой SMTP-сервер указать для уведомлений через Gmail?"
      outcome: [answered]
      says: ["smtp.gmail.com"]
      max_chars: 1400
    - say: "а для яндекса?"
      outcome: [answered]
      says: ["smtp.yandex.ru"]
      max_chars: 1400

- id: restart
  kind: follow_up
  turns:
    - say: "как перезагрузить АТС из браузера"
      outcome: [answered]
      says: ["Обслуживание"]
      max_chars: 1400
    - say: "а через консоль?"
      outcome: [answered]
      says: ["Перезагрузить систему"]
      max_chars: 1400

- id: softphones
  kind: follow_up
  turns:
    - say: "Как подключить Zoiper?"
      outcome: [answered]
      says: ["адрес АТС"]
      max_chars: 1400
    - say: "а MicroSIP?"
      outcome: [answered]
      says: ["Add account"]
      max_chars: 1400

- id: transfer
  kind: follow_up
  turns:
    - say: "Какой комбинацией сделать слепой перевод?"
      outcome: [answered]
      says: ["две звездочки"]
      max_chars: 1400
    - say: "а условный?"
      outcome: [answered]
      says: ["две решетки"]
      max_chars: 1400

- id: discount
  kind: unanswerable
  turns:
    - say: "Есть скидки для школ и НКО?"
      outcome: [escalated, declined, clarify]
      max_chars: 1400

- id: whatsapp
  kind: unanswerable
  turns:
    - say: "Как подключить к АТС звонки из WhatsApp?"
      outcome: [escalated, declined, clarify]
      max_chars: 1400

- id: raspberry
  kind: unanswerable
  turns:
    - say: "На Raspberry Pi 5 встанет?"
      outcome: [escalated, declined, clarify]
      max_chars: 1400

- id: amocrm
  kind: unanswerable
  turns:
    - say: "как настроить интеграцию с amoCRM"
      outcome: [escalated, declined, clarify]
      max_chars: 1400

- id: dark-theme
  kind: unanswerable
  turns:
    - say: "Как включить тёмную тему в админке?"
      outcome: [escalated, declined, clarify]
      max_chars: 1400

- id: kubernetes
  kind: unanswerable
  turns:
    - say: "есть helm-чарт для кубернетеса?"
      outcome: [escalated, declined, clarify]
      max_chars: 1400

- id: closing-papers
  kind: unanswerable
  turns:
    - say: "Пришлёте закрывающие документы через Диадок?"
      outcome: [escalated, declined, clarify]
      max_chars: 1400

- id: teams
  kind: unanswerable
  turns:
    - say: "Можно связать станцию с Microsoft Teams?"
      outcome: [escalated, declined, clarify]
      max_chars: 1400

- id: support-price
  kind: unanswerable
  turns:
    - say: "Сколько стоит год техподдержки с выездом инженера?"
      outcome: [escalated, declined, clarify]
      max_chars: 1400
