@rem The npm scripts start with exec, so that a POSIX shell hands its signals to Node. This is exec for Windows.
@%*
