def log = new File(basedir, 'build.log').text
assert log.contains('not in the phase process-classes')
assert log.contains('has its own <compileSourceRoots>')
assert log.contains('needs the dependency dev.evenstep:evenstep-runtime')
assert log.contains('the sources are Java 999')
assert log.contains('is not one of mask')
assert !new File(basedir, 'target/misuse-1.jar').exists()
