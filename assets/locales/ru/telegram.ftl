## What only the telegram adapter says.
