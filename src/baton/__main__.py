from baton.bot.cli import main

main()
