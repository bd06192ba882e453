## What only the discord adapter says.
