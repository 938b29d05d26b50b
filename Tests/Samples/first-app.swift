// After: first-screen
