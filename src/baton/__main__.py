from baton.bot.cli import main

if __name__ == "__main__":  # the process that reads mails imports this module again
    main()
